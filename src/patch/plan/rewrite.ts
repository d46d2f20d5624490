// An Add in Codex's format says nothing of line endings or a BOM, so one that replaces a file takes
// that file's.

import { bytesOf, type Content, textOf } from '../../engine/index.ts'

const READ_AT_ONCE = 1 << 20
const BOM = '\ufeff'

/** How many lines a content has, and their ending if all have the same. */
export function linesIn(content: Content): { count: number; ending?: string } {
  const endings = new Set<string>()
  let count = 0
  let rest = ''
  for (let start = 0; start < content.length; start += READ_AT_ONCE) {
    const text = textOf(content.slice(start, start + READ_AT_ONCE))
    const part = rest + text
    // A CR at the end of a part may be half of an ending.
    rest = text.endsWith('\r') && start + READ_AT_ONCE < content.length ? '\r' : ''
    const found = part.slice(0, part.length - rest.length).match(/\r\n?|\n/g) ?? []
    count += found.length
    for (const ending of found) endings.add(ending)
  }
  const isOpen = !/^\ufeff?$|[\r\n]$/.test(textOf(content.slice(Math.max(content.length - 4, 0))))
  return {
    count: isOpen ? count + 1 : count,
    ...(endings.size === 1 && { ending: [...endings][0] }),
  }
}

export function rewritten(
  before: Content,
  content: Content,
): { content: Content; oldLines: number; newLines: number } {
  const { count, ending = '\n' } = linesIn(before)
  const lines = textOf(content).replaceAll('\n', ending)
  const text =
    textOf(before.slice(0, 3)).startsWith(BOM) && !lines.startsWith(BOM) ? BOM + lines : lines
  return {
    content: typeof content === 'string' ? text : bytesOf(text),
    oldLines: count,
    newLines: linesIn(content).count,
  }
}
