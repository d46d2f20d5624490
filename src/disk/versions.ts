// A file's version on the local disk. It includes the ctime, which no program can keep unchanged
// when it saves.

import type { BigIntStats } from 'node:fs'
import { Declined } from '../patch/refusal/problem.ts'
import { statsOf } from './paths.ts'

/** The part of a version that a rename leaves as it is. */
export const stampOf = ({ size, mtimeNs, mode }: BigIntStats): string =>
  `${size}:${mtimeNs}:${mode}`

/**
 * The device is left out, since `lstat` and `fstat` give it differently in some releases of Node
 * for Windows.
 */
const stateOf = (stats: BigIntStats): string => `${stats.ino}:${stats.ctimeNs}:${stampOf(stats)}`

export class FileVersions {
  /**
   * Maps a file's state after our own link or rename to its version before. Both set the ctime, and
   * on an overlay give another inode, but neither is a change by someone else.
   */
  readonly #afterOwnSteps = new Map<string, string>()

  of(stats: BigIntStats): string {
    return this.#afterOwnSteps.get(stateOf(stats)) ?? stateOf(stats)
  }

  /** Declines unless the file has this version or, for `undefined`, is absent. */
  expect(key: string, version: string | undefined, stats = statsOf(key)): BigIntStats | undefined {
    if ((stats && this.of(stats)) !== version)
      throw new Declined({ code: 'changed-meanwhile', path: key })
    return stats
  }

  /** Notes that we have linked or renamed the file that had these stats, and is now at `key`. */
  noteOwnRename(before: BigIntStats, key: string): void {
    const now = statsOf(key)
    if (now && stampOf(now) === stampOf(before))
      this.#afterOwnSteps.set(stateOf(now), this.of(before))
  }
}
