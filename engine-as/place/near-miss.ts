// Finds a near miss: so much of a hunk matches in the block that the patch names, that a full match
// elsewhere is in doubt.

import { List } from '../base/list'
import { depthOf } from '../base/space'
import { spendSteps } from '../base/steps'
import { isWorded } from '../base/words'
import { file, lineText, prefetch } from '../file'
import { blockEnd, nextText } from '../file/outline'
import { SymbolTable } from '../match/symbol-table'
import { keyOf, lastingKeyOf, LOOSEST } from '../match/keys'
import { Tier } from '../protocol'
import { Reading } from './readings'

/** NOWHERE would not do, since a partial match can start above the file's first line. */
export const NO_NEAR_MISS = i32.MIN_VALUE

/**
 * Whether the hunk cannot have been meant for the block of `header`: it matches with its own
 * indentation, and starts no deeper than that header.
 */
export function startsOutside(header: i32, reading: Reading): bool {
  const first = min(nextText(reading.line), file.lineCount - 1)
  return reading.place.tier < Tier.Space && depthOf(lineText(first)) <= depthOf(lineText(header))
}

const NEAR_MISS_SHARE = 0.5

/**
 * The line at which the hunk would start, if at least half of its worded old lines stand in their
 * places in the block of `header`. Else NO_NEAR_MISS.
 */
export function nearMissIn(header: i32, reading: Reading): i32 {
  const lines = reading.variant.sought.oldLines
  if (startsOutside(header, reading)) return NO_NEAR_MISS
  const symbols = new SymbolTable(lines.length)
  const indices = new List<List<i32>>()
  // For each possible start of the hunk, how many of its lines stand in place. Only the starts
  // within one hunk's length of the present line can still gain, so this is a ring buffer.
  const tallies = new List<i32>()
  let worded = 0
  for (let index = 0; index < lines.length; index++) {
    tallies.push(0)
    if (!isWorded(lines.at(index).text)) continue
    const symbol = symbols.add(lastingKeyOf(lines.at(index).text, LOOSEST))
    if (symbol > indices.length) indices.push(new List<i32>())
    indices.at(symbol - 1).push(index)
    worded++
  }
  let best = NO_NEAR_MISS
  for (let line = header, end = blockEnd(header), most = 0; line < end && worded > 0; line++) {
    spendSteps()
    prefetch(line, end)
    tallies.set(line % lines.length, 0)
    const symbol = symbols.get(keyOf(lineText(line), LOOSEST))
    for (let next = 0; symbol > 0 && next < indices.at(symbol - 1).length; next++) {
      spendSteps()
      const start = line - indices.at(symbol - 1).at(next)
      const slot = (start + lines.length) % lines.length
      tallies.set(slot, tallies.at(slot) + 1)
      if (tallies.at(slot) <= most) continue
      most = tallies.at(slot)
      if (f64(most) >= NEAR_MISS_SHARE * worded) best = start
    }
  }
  return best
}
