// Picks one of a refusal's places in the patch.

import type { Candidate, Problem } from '../../src/patch/library.ts'

/**
 * Whether a header can pick this place. It says only where a hunk starts, so it cannot choose a
 * range's end, nor tell equal anchors or two matches in one line apart.
 */
export function mayPick({ code, candidates = [] }: Problem, candidate: Candidate): boolean {
  const telling = code === 'anchor-ambiguous' ? 'landmark' : 'line'
  const isOnly = candidates.filter((one) => one[telling] === candidate[telling]).length === 1
  return (
    isOnly &&
    !candidate.isAdded &&
    !code.startsWith('end-') &&
    !code.startsWith('text-in-') &&
    code !== 'unclear-scope'
  )
}

/** Gives the problem's hunk a header that takes this place. */
export function withPick(
  text: string,
  { code, patchLine, expected, quote = '' }: Problem,
  { line, landmark }: Candidate,
): string {
  const ending = /\r?\n/.exec(text)?.[0] ?? '\r'
  const lines = text.split(ending === '\r' ? /(?<=\r)/ : /(?<=\n)/)
  const start = patchLine! - 1
  // The whole patch may be indented.
  const margin = /^([ \t]*)\*\*\* Begin Patch/m.exec(text)?.[1] ?? ''
  let end = start
  while (lines[end]?.startsWith(`${margin}@@`)) end++
  const header = (words: string | undefined): string => `${margin}@@ ${words}${ending}`
  if (code !== 'anchor-ambiguous') {
    const hasOldLines = expected !== undefined || code.startsWith('text-')
    const pick = header(hasOldLines ? `-${line}` : `-${line - 1},0`)
    return lines.toSpliced(start, end - start, pick).join('')
  }
  const anchor = lines.slice(start, end).findLastIndex((one) => one.includes(quote))
  if (anchor < 0) return lines.toSpliced(start, 0, header(landmark)).join('')
  return lines.with(start + anchor, header(landmark)).join('')
}
