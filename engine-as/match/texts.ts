// Finds the old texts of replacements. One that is for the whole file is sought during the first
// pass, and any other in its own lines, once those are known. A line that is longer than a window
// is read in pieces.

import { withoutLastCharacter } from '../base/characters'
import { halt } from '../base/host'
import { List } from '../base/list'
import { drop, firstByte, lastByte, lengthOf, Span, take } from '../base/span'
import { commonPrefix, indexOfEnds } from '../base/vector'
import { isAsciiLetterOrDigit } from '../base/words'
import { prefetch } from '../file'
import { source, WINDOW_UNITS } from '../file/source'
import { loadPiece, offsetInWindow, startAt, window, windowLineAt } from '../file/window'
import { Hunk, NOWHERE, Operation, Stretch } from '../model'
import { Form, Halt, Left, MAX_MATCHES } from '../protocol'
import { endsInWord, isJoinedByUnderscore, startsInWord, whatIsSplit } from './borders'

/** Each text is sought on its own, so the bytes that are searched and compared are counted. */
const BYTES_PER_UNIT = 16
const SPARE_BYTES: i64 = 1 << 32
const BYTES_PER_CANDIDATE = 64
/** A match is judged by the whole characters in at least so many bytes on each side of it. */
const BORDER_BYTES = 2

/** In GBK, Shift-JIS or Big5, such a byte ends a character if the one before it is beyond ASCII. */
function mayBeTrail(before: i32, byte: i32): bool {
  return before >= 0x80 && (byte >= 0x40 || u32(byte - 0x30) < 10)
}

/** In Latin-1 such a byte is a letter. In the others it seldom starts a character. */
function mayStartWithLetter(text: Span): bool {
  return firstByte(text) >= 0xc0 && firstByte(drop(text, 1)) < 0x80
}

/** So many matches in a row on one line, which would each split the same kind of thing. */
@unmanaged
export class Splits {
  count: i32 = 0

  constructor(
    public reason: Left,
    public line: i32,
  ) {}
}

/** One text, and where it was found. */
@unmanaged
export class TextMatches {
  /** The matches that split nothing: those that stand alone, and those whose `_` touches a word. */
  alone: List<Stretch> = new List<Stretch>()
  joined: List<Stretch> = new List<Stretch>()
  splits: List<Splits> = new List<Splits>()
  /** Those that are a match or none depending on the encoding, if that is not UTF-8. */
  doubts: List<Stretch> = new List<Stretch>()
  /** Where there must be just one match, two that overlap are two. */
  mayOverlap: bool = false
  /** Any occurrence counts, whatever it splits. */
  ignoresBorders: bool = false

  constructor(
    public text: Span,
    /** The search ends once so many stand alone. */
    public most: i32 = i32.MAX_VALUE,
  ) {}

  static of(replacement: Hunk, most: i32 = i32.MAX_VALUE): TextMatches {
    const matches = new TextMatches(replacement.lines.at(0).text, most)
    matches.mayOverlap = replacement.form == Form.ReplaceText
    return matches
  }

  get isFull(): bool {
    return this.alone.length >= this.most
  }

  noteSplit(reason: Left, line: i32): void {
    const splits = this.splits
    let index = splits.length - 1
    while (index >= 0 && splits.at(index).line == line && splits.at(index).reason != reason) index--
    if (index < 0 || splits.at(index).line != line) {
      index = splits.length
      splits.push(new Splits(reason, line))
    }
    splits.at(index).count++
  }
}

@unmanaged
export class Texts {
  hasReplacements: bool = false
  /** Those of the first pass, in the order of their replacements. */
  inWholeFile: List<TextMatches> = new List<TextMatches>()
  private matchCount: i32 = 0
  private bytesLeft: i64 = SPARE_BYTES + i64(source.length) * BYTES_PER_UNIT

  constructor(operation: Operation) {
    const hunks = operation.hunks
    for (let index = 0; index < hunks.length; index++) {
      if (hunks.at(index).form == Form.Lines) continue
      this.hasReplacements = true
      if (!isLimited(hunks.at(index), index > 0 ? hunks.at(index - 1) : null))
        this.inWholeFile.push(TextMatches.of(hunks.at(index)))
    }
  }

  spend(bytes: i32): void {
    if ((this.bytesLeft -= bytes) < 0) halt(Halt.TooMuchSearching)
  }

  /** For each window of the first pass. */
  scanWindow(): void {
    const isSkipped = window.isSkipped
    const start = window.start
    for (let index = 0; index < this.inWholeFile.length; index++) {
      if (isSkipped) this.scanLongLine(this.inWholeFile.at(index), start, window.end)
      else this.scanRows(this.inWholeFile.at(index), 0, window.lineCount)
    }
  }

  /** Adds the matches in the lines from `from` up to `to`. */
  search(matches: TextMatches, from: i32, to: i32): TextMatches {
    for (let line = from; line < to && !matches.isFull;) {
      prefetch(line, to)
      const end = min(window.firstLine + window.lineCount, to)
      if (window.isSkipped) this.scanLongLine(matches, window.start, window.end)
      else this.scanRows(matches, line - window.firstLine, end - window.firstLine)
      line = end
    }
    return matches
  }

  private scanRows(matches: TextMatches, from: i32, to: i32): void {
    this.scan(matches, take(window.text, startAt(to)), startAt(from), false)
  }

  private scanLongLine(matches: TextMatches, lineStart: u32, lineEnd: u32): void {
    const size = max(WINDOW_UNITS, u32(lengthOf(matches.text)) * 4)
    for (let start = lineStart, from = 0; !matches.isFull;) {
      const mayContinue = lineEnd - start > size
      const piece = loadPiece(start, min(size, lineEnd - start), mayContinue)
      const next = this.scan(matches, piece, from, mayContinue)
      if (!mayContinue) return
      const done = lengthOf(withoutLastCharacter(take(piece, next - BORDER_BYTES + 1)))
      start = offsetInWindow(done)
      from = next - done
    }
  }

  /** Gives the index at which the search goes on in a further piece. */
  private scan(matches: TextMatches, text: Span, from: i32, mayContinue: bool): i32 {
    const part = matches.text
    const length = lengthOf(part)
    const end = lengthOf(text) - length + 1 - (mayContinue ? BORDER_BYTES : 0)
    let next = from
    let row = 0
    this.spend(lengthOf(text) - from)
    for (
      let index = indexOfEnds(text, part, next);
      index < end && !matches.isFull;
      index = indexOfEnds(text, part, next)
    ) {
      const shared = commonPrefix(drop(text, index), part)
      this.spend(shared + BYTES_PER_CANDIDATE)
      next = index + 1
      if (shared < length) continue
      if (window.lineCount > 0) row = windowLineAt(index, row)
      if (this.record(matches, text, index, window.firstLine + row) && !matches.mayOverlap)
        next = index + length
    }
    return max(next, end)
  }

  /** False if it would split something. */
  private record(matches: TextMatches, text: Span, index: i32, line: i32): bool {
    const part = matches.text
    const before = take(text, index)
    const after = drop(text, index + lengthOf(part))
    const split = matches.ignoresBorders ? NOWHERE : whatIsSplit(part, before, after)
    const isInDoubt = !source.isString && dependsOnEncoding(part, before, after)
    if (split != NOWHERE) matches.noteSplit(split, line)
    if (split != NOWHERE && !isInDoubt) return false
    const kind =
      !matches.ignoresBorders && isJoinedByUnderscore(part, before, after)
        ? matches.joined
        : matches.alone
    if (kind.length >= matches.most) return split == NOWHERE
    if (++this.matchCount > MAX_MATCHES) halt(Halt.TooManyMatches)
    const stretch = new Stretch(line, offsetInWindow(index), offsetInWindow(index + lengthOf(part)))
    if (isInDoubt) matches.doubts.push(stretch)
    if (split == NOWHERE) kind.push(stretch)
    return split == NOWHERE
  }
}

/** Whether an anchor, a number or a locator right before it limits a replacement. */
export function isLimited(replacement: Hunk, before: Hunk | null): bool {
  return (
    replacement.anchors.length > 0 ||
    replacement.oldStart != NOWHERE ||
    (before != null && !before.changesLines)
  )
}

/** Whether it is a match in one encoding and lies inside a character or a word in another. */
function dependsOnEncoding(part: Span, before: Span, after: Span): bool {
  const beforeLast = lengthOf(before) > 0 ? lastByte(take(before, lengthOf(before) - 1)) : NOWHERE
  if (max(max(beforeLast, lastByte(before)), firstByte(after)) < 0x80) return false
  const followsWord = startsInWord(part, before)
  const runsOn = endsInWord(part, after)
  const isStartInDoubt = followsWord
    ? lastByte(before) >= 0x80 || mayBeTrail(beforeLast, lastByte(before))
    : mayBeTrail(lastByte(before), firstByte(part))
  const isEndInDoubt = runsOn
    ? firstByte(after) >= 0x80
    : isAsciiLetterOrDigit(lastByte(part)) && mayStartWithLetter(after)
  const isSurelyInWord = (followsWord && !isStartInDoubt) || (runsOn && !isEndInDoubt)
  return !isSurelyInWord && (isStartInDoubt || isEndInDoubt)
}
