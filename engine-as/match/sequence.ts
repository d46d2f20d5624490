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
const LONG_ENOUGH = 100

/**
 * Lines to find one after another in the file: the first `length` of a hunk's old or new lines, or
 * one anchor.
 */
@unmanaged
export class Sequence {
  /** The index of the line that is likeliest to be rare in the file. */
  pivot: i32 = 0
  /** Where the pivot stands in the file. */
  occurrences: Occurrences | null = null
  /** How many of those places were compared on demand. */
  probes: i32 = 0
  /** The sequence is a hunk's new lines. Its context is counted with the hunk's old lines. */
  isNew: bool = false
  /** The matches for each looseness, filled in when first asked for. */
  matchesByLooseness: List<Matches | null> = new List<Matches | null>()

  constructor(
    public lines: List<Line>,
    public length: i32,
  ) {}
}

/**
 * The strictest tier at which the first `length` lines stand at `start`. LOOSEST + 1 if they do not
 * stand there.
 */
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
 * A count-min sketch of how many lines of the patch have the same last bytes. Each line is counted
 * in two slots, so that one collision does not mislead.
 */
@unmanaged
class LineEndCounts {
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
 * Gives each sequence its pivot. A line is likely rare in the file if it is long, and if no other
 * line of the patch ends like it. An added line is likely not in the file at all.
 */
export function choosePivots(sequences: List<Sequence>, totalLines: i32): void {
  const before = mark()
  const counts = new LineEndCounts(totalLines)
  for (let index = 0; index < sequences.length; index++) {
    const sequence = sequences.at(index)
    for (let line = 0; line < sequence.length && !sequence.isNew; line++)
      counts.add(sequence.lines.at(line).text)
  }
  for (let index = 0; index < sequences.length; index++) {
    const sequence = sequences.at(index)
    let best: f32 = 0
    for (let line = 0; line < sequence.length; line++) {
      const text = sequence.lines.at(line).text
      if (f32(min(lengthOf(text), LONG_ENOUGH)) <= best) continue
      const isAdded = sequence.lines.at(line).kind == LineKind.Added
      const repeats = isAdded ? 1 : counts.of(text) * (sequence.isNew ? 2 : 1)
      const rarity = f32(min(lengthOf(trim(text)), LONG_ENOUGH)) / f32(repeats)
      // A line longer than a window is a last resort, since the sieve would have to load every line
      // that long.
      const worth = u32(lengthOf(text)) < WINDOW_UNITS ? rarity : f32.MIN_NORMAL_VALUE
      if (worth <= best) continue
      best = worth
      sequence.pivot = line
    }
  }
  releaseTo(before)
}
