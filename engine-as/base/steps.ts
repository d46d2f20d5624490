// A budget for searches that could take more than linear time, as with many anchors and hunks that
// all stand everywhere.

import { Halt } from '../protocol'
import { halt } from './host'

const STEPS_PER_LINE = 16
const SPARE_STEPS = 4_000_000

/** Reading this much of a long line counts as one more line. */
export const BYTES_PER_STEP = 256

let stepsLeft: i64 = 0

export function resetSteps(lines: i64, bytes: u32): void {
  stepsLeft = (lines + bytes / BYTES_PER_STEP) * STEPS_PER_LINE + SPARE_STEPS
}

export function spendSteps(count: i32 = 1): void {
  if ((stepsLeft -= count) < 0) halt(Halt.TooRepetitive)
}
