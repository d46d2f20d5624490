// DSH checks, copies and freezes each JSON value of a result, at microseconds apiece. So a long
// diff is logged as few values.

import type { DiffBlock } from './blocks.ts'
import type { LoggedPatch } from './logged.ts'

const MAX_PLAIN_LINES = 600

export function packed(logged: LoggedPatch): LoggedPatch {
  const count = logged.files.reduce(
    (sum, { blocks }) => blocks.reduce((inner, { lines }) => inner + lines.length, sum),
    0,
  )
  if (count <= MAX_PLAIN_LINES) return logged
  const packedBlocks = JSON.stringify(logged.files.map(({ blocks }) => blocks))
  return { ...logged, files: logged.files.map((file) => ({ ...file, blocks: [] })), packedBlocks }
}

export function unpacked({ packedBlocks, ...logged }: LoggedPatch): LoggedPatch {
  if (packedBlocks === undefined) return logged
  const all = JSON.parse(packedBlocks) as DiffBlock[][]
  return { ...logged, files: logged.files.map((file, index) => ({ ...file, blocks: all[index]! })) }
}
