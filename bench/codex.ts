import { globSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'

/** Under the name `apply_patch`, Codex's binary only applies a patch and never starts as an agent. */
export function linkCodex(folder: string): string {
  const [binary] = globSync(join(import.meta.dirname, 'node_modules/@openai/codex-*/vendor/*/*/codex'))
  if (!binary) throw new Error('@openai/codex has no binary for this platform')
  const link = join(folder, 'apply_patch')
  symlinkSync(binary, link)
  return link
}
