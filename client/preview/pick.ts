import type { Candidate, Problem } from '../../src/patch/library.ts'

function offsetOfLine(text: string, line: number): number {
  let offset = 0
  for (let number = 1; number < line && offset < text.length; number++) offset = text.indexOf('\n', offset) + 1 || text.length
  return offset
}

/** A header says where a hunk starts. It cannot say where a range ends, nor which match in a line is meant. */
export function mayPick({ code, candidates = [] }: Problem, { line, isAdded }: Candidate): boolean {
  return (
    !isAdded &&
    !code.startsWith('end-') &&
    code !== 'text-in-character' &&
    candidates.filter((one) => one.line === line).length === 1
  )
}

/** Gives the problem's hunk a header that takes this place. */
export function withPick(text: string, { code, patchLine, expected }: Problem, { line, landmark }: Candidate): string {
  const start = offsetOfLine(text, patchLine!)
  const [old, margin = '', ending = '\n'] = /^(?:([ \t]*)@@[^\r\n]*(\r?\n))*/.exec(text.slice(start))!
  const header = code === 'anchor-ambiguous' ? landmark : expected || code.startsWith('text-') ? `-${line}` : `-${line - 1},0`
  return `${text.slice(0, start)}${margin}@@ ${header}${ending}${text.slice(start + old.length)}`
}
