// Shortens lines for showing. A minified file's one line may be megabytes long.

const BLOCK = 4096

export function commonPrefixLength(left: string, right: string): number {
  const limit = Math.min(left.length, right.length)
  let length = 0
  while (
    length + BLOCK <= limit &&
    left.slice(length, length + BLOCK) === right.slice(length, length + BLOCK)
  )
    length += BLOCK
  while (length < limit && left[length] === right[length]) length++
  return length
}

/** Moves an offset out of the middle of a surrogate pair. */
function boundaryAt(text: string, offset: number): number {
  return offset > 0 && text.codePointAt(offset - 1)! > 0xffff ? offset - 1 : offset
}

/** The text from about `from` up to `to`, with `…` at each end that is cut. */
export function excerpt(text: string, from: number, to: number): string {
  const start = boundaryAt(text, Math.max(from, 0))
  const end = boundaryAt(text, Math.min(to, text.length))
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`
}

/** At most about `width` units of `text`, with the one at `focus` among them. */
export function clip(text: string, width: number, focus = 0): string {
  if (text.length <= width) return text
  const start = focus < (width * 3) / 4 ? 0 : focus - Math.floor(width / 4)
  return excerpt(text, start, start + width)
}

/** Both texts, cut so that the first place where they differ shows. */
export function clipPair(left: string, right: string, width: number): [string, string] {
  const focus = Math.max(left.length, right.length) > width ? commonPrefixLength(left, right) : 0
  return [clip(left, width, focus), clip(right, width, focus)]
}

/** At most about `width` units, from both ends. */
export function clipMiddle(text: string, width: number): string {
  return text.length <= width
    ? text
    : excerpt(text, 0, width >> 1) + excerpt(text, text.length - (width >> 1), text.length).slice(1)
}

/** Marks the ends at which a line was cut, perhaps within a character. */
export function withCuts(text: string, isStartCut: boolean, isEndCut: boolean): string {
  const rest = isStartCut ? text.replace(/^[\ufffd\udc00-\udfff]*/, '…') : text
  return isEndCut ? `${rest.replace(/[\ufffd\ud800-\udbff]$/, '')}…` : rest
}
