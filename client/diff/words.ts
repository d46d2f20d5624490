// Marks the words of a line that its counterpart lacks. Only the lines that are drawn are compared.

export interface Segment {
  text: string
  isChanged: boolean
}

/** A word, a run of space, or one other character. Scripts without spaces go by the character. */
const TOKEN =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}_])+|\s+|[^]/gu

/** Lines that share less than this are different lines, and marking nearly all of each would only be noise. */
const MIN_SHARED = 0.3

/** Comparing is quadratic, so longer lines are marked from their first difference to their last. */
const MAX_COMPARED = 400

export function markChanges(text: string, other: string | undefined): Segment[] {
  if (other === undefined) return [{ text, isChanged: false }]
  if (Math.max(text.length, other.length) <= MAX_COMPARED) return markWords(text, other)
  const most = Math.min(text.length, other.length)
  let [head, tail] = [0, 0]
  while (head < most && text.codePointAt(head) === other.codePointAt(head)) head++
  while (head + tail < most && text.at(-1 - tail) === other.at(-1 - tail)) tail++
  if (text.codePointAt(text.length - tail - 1)! > 0xffff) tail--
  return [
    { text: text.slice(0, head), isChanged: false },
    { text: text.slice(head, text.length - tail), isChanged: true },
    { text: text.slice(text.length - tail), isChanged: false },
  ].filter((segment) => segment.text !== '')
}

/** By the longest common subsequence of the tokens. */
function markWords(text: string, other: string): Segment[] {
  const [mine, theirs] = [text.match(TOKEN) ?? [], other.match(TOKEN) ?? []]
  const width = theirs.length + 1
  const common = new Uint16Array((mine.length + 1) * width)
  const at = (row: number, column: number): number => common[row * width + column]!
  for (let row = mine.length - 1; row >= 0; row--) {
    for (let column = theirs.length - 1; column >= 0; column--) {
      common[row * width + column] =
        mine[row] === theirs[column] ? at(row + 1, column + 1) + 1 : Math.max(at(row + 1, column), at(row, column + 1))
    }
  }
  const segments: Segment[] = []
  let shared = 0
  let column = 0
  for (const [row, token] of mine.entries()) {
    while (column < theirs.length && token !== theirs[column] && at(row, column + 1) > at(row + 1, column)) column++
    const isChanged = token !== theirs[column]
    if (!isChanged) {
      column++
      shared += token.trim().length
    }
    if (segments.at(-1)?.isChanged === isChanged) segments.at(-1)!.text += token
    else segments.push({ text: token, isChanged })
  }
  return shared >= MIN_SHARED * Math.min(text.trim().length, other.trim().length) ? segments : [{ text, isChanged: false }]
}
