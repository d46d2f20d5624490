import { allocateZeroed, mark, releaseTo } from '../base/arena'
import { List } from '../base/list'
import { trim } from '../base/space'
import { endOf, lengthOf, Span } from '../base/span'
import { hashOfLongTail, hashOfTail } from '../base/vector'
import { file, isLineExactly, lineText, prefetch } from '../file'
import { WINDOW_UNITS } from '../file/source'
import { Line } from '../model'
import { LineKind, Tier } from '../protocol'
import { areEqualAt, LOOSEST } from './keys'
import { Matches } from './matches'
import { Occurrences } from './sieve'

/** Past this length, a longer line is no likelier to be rare. */
const TELLING_LENGTH = 100

/**
 * Lines to find one after another in the file: the first `length` of a hunk's old or new lines, or
 * one anchor.
 */
@unmanaged
export class Sequence {
  /** The index of the line that is likeliest to be rare in the file, and where that line stands. */
  pivot: i32 = 0
  occurrences: Occurrences | null = null
  /** How many of those were compared on demand. */
  probes: i32 = 0
  /** It is a hunk's new lines, whose context is also among the old ones. */
  isNew: bool = false
  /** Filled in as they are asked for. */
  matchesByLooseness: List<Matches | null> = new List<Matches | null>()

  constructor(
    public lines: List<Line>,
    public length: i32,
  ) {}
}

/** Beyond the loosest tier if the first `length` lines do not stand at `start`. */
export function strictestTierAt(lines: List<Line>, length: i32, start: i32): i32 {
  if (start < 0 || start + length > file.lineCount) return LOOSEST + 1
  let tier: i32 = Tier.Exact
  if (length > 0) prefetch(start, start + length)
  for (let index = 0; index < length && tier <= LOOSEST; index++) {
    const patchLine = lines.at(index).text
    if (isLineExactly(start + index, patchLine)) continue
    const fileLine = lineText(start + index)
    while (tier <= LOOSEST && !areEqualAt(patchLine, fileLine, tier)) tier++
  }
  return tier
}

/**
 * Counts the patch's lines by their ends. Each is counted in two slots, so that one collision does
 * not mislead.
 */
@unmanaged
class Repeats {
  private mask: u32
  private counts: usize

  constructor(lines: i32) {
    const mask = u32.MAX_VALUE >>> (clz(max(lines, 256)) - 2)
    this.mask = mask
    this.counts = allocateZeroed(mask + 1)
  }

  add(text: Span): void {
    const hash = hashOfEnd(text)
    store<u8>(this.slot(hash, 16), min(i32(load<u8>(this.slot(hash, 16))) + 1, 255))
    store<u8>(this.slot(hash, 40), min(i32(load<u8>(this.slot(hash, 40))) + 1, 255))
  }

  of(text: Span): i32 {
    const hash = hashOfEnd(text)
    return min(load<u8>(this.slot(hash, 16)), load<u8>(this.slot(hash, 40)))
  }

  @inline private slot(hash: u64, shift: i32): usize {
    return this.counts + (u32(hash >>> shift) & this.mask)
  }
}

function hashOfEnd(text: Span): u64 {
  const hash = hashOfTail(endOf(text), lengthOf(text))
  return hash != 0
    ? (hash ^ (hash >>> 32)) * 0x9e3779b97f4a7c15
    : hashOfLongTail(endOf(text), lengthOf(text))
}

/**
 * A line is likely rare in the file if it is long, and if the patch itself has no other line that
 * ends like it. An added line is likely not there at all.
 */
export function choosePivots(sequences: List<Sequence>, totalLines: i32): void {
  const before = mark()
  const repeats = new Repeats(totalLines)
  for (let index = 0; index < sequences.length; index++) {
    const sequence = sequences.at(index)
    for (let line = 0; line < sequence.length && !sequence.isNew; line++)
      repeats.add(sequence.lines.at(line).text)
  }
  for (let index = 0; index < sequences.length; index++) {
    const sequence = sequences.at(index)
    let best: f32 = 0
    for (let line = 0; line < sequence.length; line++) {
      const text = sequence.lines.at(line).text
      if (f32(min(lengthOf(text), TELLING_LENGTH)) <= best) continue
      const rarity =
        f32(min(lengthOf(trim(text)), TELLING_LENGTH)) /
        (sequence.lines.at(line).kind == LineKind.Added
          ? 1
          : f32(repeats.of(text) * (sequence.isNew ? 2 : 1)))
      // A line that fills a window is a last resort, since the sieve would have to hold its like.
      const worth = u32(lengthOf(text)) < WINDOW_UNITS ? rarity : f32.MIN_NORMAL_VALUE
      if (worth <= best) continue
      best = worth
      sequence.pivot = line
    }
  }
  releaseTo(before)
}
