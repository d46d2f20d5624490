// The names that the plugin's two halves agree on. Users' settings and logs hold them, so they
// never change.

export const PACKAGE_NAME = 'dsh-apply-patch-wasm'
export const TOOL_NAME = 'apply_patch'
export const UNDO_COMMAND = 'undo-patch'
/** The ids of a session's patches that are undone. */
export const UNDONE_PROJECTION = 'undonePatches'

/**
 * Also the id in cordis.patch.yml: newer DSH carries a stored setting over only if the two are
 * equal.
 */
export const NAMESPACE = 'dsh-apply-patch'

export const MODES = ['off', 'gpt-only', 'all'] as const
export type Mode = (typeof MODES)[number]
export const DEFAULT_MODE: Mode = 'gpt-only'

/**
 * The patch in a call's arguments. Codex calls it `input`, and models that know other tools send
 * `patch`.
 */
export function patchIn(args: unknown): string | undefined {
  const { input, patch } = (args ?? {}) as Record<string, unknown>
  return [input, patch].find((value) => typeof value === 'string')
}

export const NOTHING_CHANGED = 'The patch was not applied. Nothing changed.'
