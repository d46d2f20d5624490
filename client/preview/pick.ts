// Picks one of a refusal's places in the patch.

import type { Candidate, Problem } from '../../src/patch/library.ts'

/**
 * A header says where a hunk starts. It cannot say where a range ends, nor tell equal anchors or
 * two matches in a line apart.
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
  const anchor = lines.slice(start, end).findLastIndex((one) => one.includes(quote))
  if (code !== 'anchor-ambiguous')
    lines.splice(
      start,
      end - start,
      header(expected || code.startsWith('text-') ? `-${line}` : `-${line - 1},0`),
    )
  else lines.splice(start + Math.max(anchor, 0), Number(anchor >= 0), header(landmark))
  return lines.join('')
}
