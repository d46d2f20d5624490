// A file's version on the local disk. It holds the ctime, the one thing that a save cannot keep as
// it was.

import type { BigIntStats } from 'node:fs'
import { Declined } from '../patch/refusal/problem.ts'
import { statsOf } from './paths.ts'

/** What a rename leaves as it is. */
export const stampOf = ({ size, mtimeNs, mode }: BigIntStats): string =>
  `${size}:${mtimeNs}:${mode}`

/**
 * Without the device, which `lstat` and `fstat` give differently in some releases of Node for
 * Windows.
 */
const stateOf = (stats: BigIntStats): string => `${stats.ino}:${stats.ctimeNs}:${stampOf(stats)}`

export class Versions {
  /**
   * Linking and renaming set the ctime too, and in an overlay give another inode. Those of our own
   * leave the version as it was.
   */
  readonly #afterOwnSteps = new Map<string, string>()

  of(stats: BigIntStats): string {
    return this.#afterOwnSteps.get(stateOf(stats)) ?? stateOf(stats)
  }

  /** Without a version, nothing may be there. */
  expect(key: string, version: string | undefined, stats = statsOf(key)): BigIntStats | undefined {
    if ((stats && this.of(stats)) !== version)
      throw new Declined({ code: 'changed-meanwhile', path: key })
    return stats
  }

  /** After a step of our own on the file that had these stats, and is now at `key`. */
  noteStep(before: BigIntStats, key: string): void {
    const now = statsOf(key)
    if (now && stampOf(now) === stampOf(before))
      this.#afterOwnSteps.set(stateOf(now), this.of(before))
  }
}
