// Makes a patch of many small edits to a large text, along with the text that it must give.

const CONTEXT = 3

export interface SpreadEdits {
  /** The index of each edited line. */
  lines: number[]
  after: string
  /** In Codex's format. */
  patch: string
}

export interface EditOptions {
  /** Whether a line is one to edit. */
  accepts?: (line: string) => boolean
  edit?: (line: string) => string
  /** How the patch misquotes each old line. */
  misquote?: (line: string) => string
}

/** Edits `count` lines, evenly spread, each of which stands only once in the text even without its indentation. */
export function spreadEdits(path: string, text: string, count: number, options: EditOptions = {}): SpreadEdits {
  const { accepts = (line) => line.endsWith(';'), edit = (line) => `${line} // checked`, misquote = (line) => line } = options
  const lines = text.split('\n')
  const occurrences = new Map<string, number>()
  for (const line of lines) occurrences.set(line.trim(), (occurrences.get(line.trim()) ?? 0) + 1)
  const eligible: number[] = []
  for (let index = CONTEXT; index < lines.length - CONTEXT - 1; index++) {
    const isApart = index > (eligible.at(-1) ?? -Infinity) + 2 * CONTEXT + 1
    if (isApart && occurrences.get(lines[index]!.trim()) === 1 && accepts(lines[index]!)) eligible.push(index)
  }
  if (eligible.length < count) throw new Error(`${path} has room for only ${eligible.length} of ${count} edits`)
  const chosen = Array.from({ length: count }, (_, index) => eligible[Math.floor(((index + 0.5) * eligible.length) / count)]!)
  const context = (from: number): string[] => lines.slice(from, from + CONTEXT).map((line) => ` ${misquote(line)}`)
  const hunks = chosen.flatMap((index) => [
    '@@',
    ...context(index - CONTEXT),
    `-${misquote(lines[index]!)}`,
    `+${edit(lines[index]!)}`,
    ...context(index + 1),
  ])
  for (const index of chosen) lines[index] = edit(lines[index]!)
  return {
    lines: chosen,
    after: lines.join('\n'),
    patch: ['*** Begin Patch', `*** Update File: ${path}`, ...hunks, '*** End Patch', ''].join('\n'),
  }
}

/** A real file of 9 MB that every checkout has. */
export const LARGE_FILE = new URL(import.meta.resolve('typescript/lib/typescript.js'))
