import { readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'

/**
 * Under the name `apply_patch`, Codex's binary only applies a patch and never starts as an agent.
 */
export function linkCodex(folder: string): string {
  const packages = join(import.meta.dirname, 'node_modules/@openai')
  const binary = readdirSync(packages, { recursive: true, encoding: 'utf8' }).find((path) =>
    /\/vendor\/[^/]+\/[^/]+\/codex$/.test(path),
  )
  if (!binary) throw new Error('@openai/codex has no binary for this platform')
  const link = join(folder, 'apply_patch')
  symlinkSync(join(packages, binary), link)
  return link
}
