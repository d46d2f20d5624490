// Finds the old texts of replacements. One that is for the whole file is sought during the first
// pass, and any other in its own lines, once those are known. A line that is longer than a window
// is read in pieces.

import { isAsciiLetterOrDigit, isDigit } from '../base/ascii'
import { withoutLastCharacter } from '../base/characters'
import { halt } from '../base/host'
import { List } from '../base/list'
import { drop, firstByte, lastByte, lengthOf, Span, take } from '../base/span'
import { commonPrefix, indexOfFirstAndLast } from '../base/vector'
import { prefetch } from '../file'
import { source, WINDOW_UNITS } from '../file/source'
import { loadPiece, offsetInWindow, startAt, window, windowLineAt } from '../file/window'
import { Hunk, NOWHERE, Operation, Stretch } from '../model'
import { Form, Halt, SkipReason, MAX_MATCHES } from '../protocol'
import { endsInWord, isJoinedByUnderscore, startsInWord, whatIsSplit } from './borders'

/**
 * The budget, in bytes searched or compared: so many for each unit of the file, plus SPARE_BYTES.
 * Without one, many replacements would each cost a pass.
 */
const BYTES_PER_UNIT = 16
const SPARE_BYTES: i64 = 1 << 32
const BYTES_PER_CANDIDATE = 64
/** A match is judged by the whole characters in at least so many bytes on each side of it. */
const BORDER_BYTES = 2

/** Whether `byte` may be the second half of a character in GBK, Shift-JIS or Big5. */
function mayBeTrail(before: i32, byte: i32): bool {
  return before >= 0x80 && (byte >= 0x40 || isDigit(byte))
}

/**
 * Whether `text` may start with a Latin-1 letter. In the two-byte encodings, such a byte seldom
 * starts a character.
 */
function mayStartWithLetter(text: Span): bool {
  return firstByte(text) >= 0xc0 && firstByte(drop(text, 1)) < 0x80
}

/** A count of the matches on one line that would all split the same kind of thing. */
@unmanaged
class Splits {
  count: i32 = 0

  constructor(
    public reason: SkipReason,
    public line: i32,
  ) {}
}

/** One text, and where it was found. */
@unmanaged
export class TextMatches {
  /** The matches that split nothing and touch no word. */
  alone: List<Stretch> = new List<Stretch>()
  /** The matches that split nothing, but whose `_` touches a word. */
  joined: List<Stretch> = new List<Stretch>()
  splits: List<Splits> = new List<Splits>()
  /** The matches that depend on the file's encoding, if that turns out not to be UTF-8. */
  doubts: List<Stretch> = new List<Stretch>()
  /**
   * Overlapping matches count separately. Replace Text needs that, to know that it has just one.
   */
  mayOverlap: bool = false
  /** Any occurrence counts, whatever it splits. */
  ignoresBorders: bool = false

  constructor(
    public text: Span,
    /** The search ends once `alone` has this many matches. */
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

  noteSplit(reason: SkipReason, line: i32): void {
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
export class TextFinder {
  hasReplacements: bool = false
  /** The texts that the first pass seeks, in the order of their replacements. */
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

  /** Searches the present window of the first pass. */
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

  /**
   * Records the matches in `text`. Gives the index at which the search goes on in the line's next
   * piece.
   */
  private scan(matches: TextMatches, text: Span, from: i32, mayContinue: bool): i32 {
    const part = matches.text
    const length = lengthOf(part)
    const end = lengthOf(text) - length + 1 - (mayContinue ? BORDER_BYTES : 0)
    let next = from
    let row = 0
    this.spend(lengthOf(text) - from)
    for (
      let index = indexOfFirstAndLast(text, part, next);
      index < end && !matches.isFull;
      index = indexOfFirstAndLast(text, part, next)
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

  /** Records one occurrence. Gives false if it would split something, and so is no match. */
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

/**
 * Whether a replacement is limited to some lines: by an anchor, a number, or a locator right before
 * it.
 */
export function isLimited(replacement: Hunk, before: Hunk | null): bool {
  return (
    replacement.anchors.length > 0 ||
    replacement.oldStart != NOWHERE ||
    (before != null && !before.changesLines)
  )
}

/**
 * Whether an occurrence is a match in one encoding, but lies inside a character or a word in
 * another.
 */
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
