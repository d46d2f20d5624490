// Finds the old texts of replacements, during the first pass. A line that is longer than a window is read in pieces.

import { withoutLastCharacter } from '../base/characters'
import { halt } from '../base/host'
import { List } from '../base/list'
import { drop, firstByte, lastByte, lengthOf, Span, take } from '../base/span'
import { commonPrefix, indexOfEnds } from '../base/vector'
import { endsInWord, isAsciiLetterOrDigit, startsInWord } from '../base/words'
import { source, WINDOW_UNITS } from '../file/source'
import { loadPiece, offsetInWindow, window, windowLineAt, windowText } from '../file/window'
import { Operation, Stretch } from '../model'
import { Form, Halt, MAX_MATCHES } from '../protocol'

/** Each text is sought on its own, so the bytes that are searched and compared are counted. */
const BYTES_PER_UNIT = 16
const SPARE_BYTES: i64 = 1 << 32
const BYTES_PER_CANDIDATE = 64
/** A match is judged by a character on each side, and by at least this many bytes before it. */
const LOOK_BACK = 2

/** In GBK, Shift-JIS or Big5, such a byte ends a character if the one before it is beyond ASCII. */
function mayBeTrail(before: i32, byte: i32): bool {
  return before >= 0x80 && (byte >= 0x40 || u32(byte - 0x30) < 10)
}

/** In Latin-1 such a byte is a letter. In the others it seldom starts a character. */
function mayStartWithLetter(text: Span): bool {
  return firstByte(text) >= 0xc0 && firstByte(drop(text, 1)) < 0x80
}

@unmanaged
export class TextMatches {
  stretches: List<Stretch> = new List<Stretch>()
  /** The lines that have it inside longer words, and how often each does. */
  wordLines: List<i32> = new List<i32>()
  wordCounts: List<i32> = new List<i32>()
  /** Those that are a match or none depending on the encoding, if that is not UTF-8. */
  doubts: List<Stretch> = new List<Stretch>()

  constructor(
    public text: Span,
    /** Where there must be just one match, two that overlap are two. */
    public mayOverlap: bool,
  ) {}

  noteInWord(line: i32): void {
    if (this.wordLines.length == 0 || this.wordLines.last() != line) {
      this.wordLines.push(line)
      this.wordCounts.push(0)
    }
    this.wordCounts.set(this.wordCounts.length - 1, this.wordCounts.last() + 1)
  }
}

@unmanaged
export class Texts {
  /** For each replacement, in their order. */
  all: List<TextMatches> = new List<TextMatches>()
  private matchCount: i32 = 0
  private bytesLeft: i64 = SPARE_BYTES + i64(source.length) * BYTES_PER_UNIT

  constructor(operation: Operation) {
    for (let index = 0; index < operation.hunks.length; index++) {
      const hunk = operation.hunks.at(index)
      if (hunk.form != Form.Lines) this.all.push(new TextMatches(hunk.lines.at(0).text, hunk.form == Form.ReplaceText))
    }
  }

  spend(bytes: i32): void {
    if ((this.bytesLeft -= bytes) < 0) halt(Halt.TooMuchSearching)
  }

  scanWindow(): void {
    const isSkipped = window.isSkipped
    const start = window.start
    for (let index = 0; index < this.all.length; index++) {
      if (isSkipped) this.scanLongLine(this.all.at(index), start, window.end)
      else this.scan(this.all.at(index), windowText(), 0, false)
    }
  }

  private scanLongLine(matches: TextMatches, lineStart: u32, lineEnd: u32): void {
    const size = max(WINDOW_UNITS, u32(lengthOf(matches.text)) * 4)
    for (let start = lineStart, from = 0; ;) {
      const mayContinue = lineEnd - start > size
      const piece = loadPiece(start, min(size, lineEnd - start), mayContinue)
      const next = this.scan(matches, piece, from, mayContinue)
      if (!mayContinue) return
      const done = lengthOf(withoutLastCharacter(take(piece, next - LOOK_BACK + 1)))
      start = offsetInWindow(done)
      from = next - done
    }
  }

  /** Gives the index at which the search goes on in a further piece. */
  private scan(matches: TextMatches, text: Span, from: i32, mayContinue: bool): i32 {
    const part = matches.text
    const length = lengthOf(part)
    const end = lengthOf(text) - length + i32(!mayContinue)
    let next = from
    let row = 0
    this.spend(lengthOf(text))
    for (let index = indexOfEnds(text, part, next); index < end; index = indexOfEnds(text, part, next)) {
      const shared = commonPrefix(drop(text, index), part)
      this.spend(shared + BYTES_PER_CANDIDATE)
      next = index + 1
      if (shared < length) continue
      if (window.lineCount > 0) row = windowLineAt(index, row)
      if (this.record(matches, text, index, window.firstLine + row) && !matches.mayOverlap) next = index + length
    }
    return max(next, end)
  }

  /** False if it lies inside a longer word. */
  private record(matches: TextMatches, text: Span, index: i32, line: i32): bool {
    const part = matches.text
    const before = take(text, index)
    const after = drop(text, index + lengthOf(part))
    const followsWord = startsInWord(part, before)
    const runsOn = endsInWord(part, after)
    const isInWord = followsWord || runsOn
    const isStartInDoubt = followsWord
      ? lastByte(before) >= 0x80 || mayBeTrail(lastByte(take(text, index - 1)), lastByte(before))
      : mayBeTrail(lastByte(before), firstByte(part))
    const isEndInDoubt = runsOn ? firstByte(after) >= 0x80 : isAsciiLetterOrDigit(lastByte(part)) && mayStartWithLetter(after)
    const isSurelyInWord = (followsWord && !isStartInDoubt) || (runsOn && !isEndInDoubt)
    if (isInWord) matches.noteInWord(line)
    if (isSurelyInWord) return false
    if (++this.matchCount > MAX_MATCHES) halt(Halt.TooManyMatches)
    const stretch = new Stretch(line, offsetInWindow(index), offsetInWindow(index + lengthOf(part)))
    if (isStartInDoubt || isEndInDoubt) matches.doubts.push(stretch)
    if (!isInWord) matches.stretches.push(stretch)
    return !isInWord
  }
}
