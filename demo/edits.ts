// Makes a patch of many small edits to a large text, along with the text that it must give.

export interface SpreadEdits {
  /** The index of each edited line. */
  lines: number[]
  after: string
  /** In Codex's format. */
  patch: string
  /** The same hunks as a unified diff. */
  diff: string
}

export interface EditOptions {
  /** Whether a line is one to edit. */
  accepts?: (line: string, index: number) => boolean
  edit?: (line: string) => string
  /** Lines of context before and after each edit. */
  context?: number
  /** How the patch misquotes each old line. */
  misquote?: (line: string) => string
}

/**
 * Edits `count` lines, evenly spread, each of which stands only once in the text even without its
 * indentation.
 */
export function spreadEdits(
  path: string,
  text: string,
  count: number,
  options: EditOptions = {},
): SpreadEdits {
  const {
    accepts = (line) => line.endsWith(';'),
    edit = (line) => `${line} // checked`,
    misquote = (line) => line,
    context = 3,
  } = options
  const lines = text.split('\n')
  const occurrences = new Map<string, number>()
  for (const line of lines) occurrences.set(line.trim(), (occurrences.get(line.trim()) ?? 0) + 1)
  const eligible: number[] = []
  for (let index = context; index < lines.length - context - 1; index++) {
    const isApart = index > (eligible.at(-1) ?? -Infinity) + 2 * context + 1
    if (isApart && occurrences.get(lines[index]!.trim()) === 1 && accepts(lines[index]!, index))
      eligible.push(index)
  }
  if (eligible.length < count)
    throw new Error(`${path} has room for only ${eligible.length} of ${count} edits`)
  const chosen = Array.from(
    { length: count },
    (_, index) => eligible[Math.floor(((index + 0.5) * eligible.length) / count)]!,
  )
  const quote = (from: number): string[] =>
    lines.slice(from, from + context).map((line) => ` ${misquote(line)}`)
  const hunks = chosen.map((index) => {
    const range = `${index - context + 1},${2 * context + 1}`
    return [
      `@@ -${range} +${range} @@`,
      ...quote(index - context),
      `-${misquote(lines[index]!)}`,
      `+${edit(lines[index]!)}`,
      ...quote(index + 1),
      '',
    ].join('\n')
  })
  for (const index of chosen) lines[index] = edit(lines[index]!)
  return { lines: chosen, after: lines.join('\n'), ...bothFormats([[path, hunks.join('')]]) }
}

/** Takes each file's path and its hunks as `diff -u` writes them. */
export function bothFormats(files: [string, string][]): Pick<SpreadEdits, 'patch' | 'diff'> {
  const updates = files.map(
    ([path, hunks]) => `*** Update File: ${path}\n${hunks.replace(/^@@.*/gm, '@@')}`,
  )
  return {
    patch: `*** Begin Patch\n${updates.join('')}*** End Patch\n`,
    diff: files.map(([path, hunks]) => `--- a/${path}\n+++ b/${path}\n${hunks}`).join(''),
  }
}

/** A real file of 9 MB that every checkout has. */
export const LARGE_FILE = new URL(import.meta.resolve('typescript/lib/typescript.js'))
