// A file's version on the local disk. It holds the ctime, the one thing that a save cannot keep as it was.

import type { BigIntStats } from 'node:fs'
import { Declined } from '../patch/report/problem.ts'
import { statsOf } from './paths.ts'

const identityOf = ({ dev, ino }: BigIntStats): string => `${dev}:${ino}`

export class Versions {
  /** Linking and renaming set the ctime too, under all the file's names. Those of our own leave its version as it was. */
  readonly #ownTimes = new Map<string, { now: bigint; was: bigint }>()

  #timeOf(stats: BigIntStats): bigint {
    const own = this.#ownTimes.get(identityOf(stats))
    return own?.now === stats.ctimeNs ? own.was : stats.ctimeNs
  }

  of(stats: BigIntStats): string {
    return `${identityOf(stats)}:${stats.size}:${stats.mtimeNs}:${stats.mode}:${this.#timeOf(stats)}`
  }

  /** Without a version, nothing may be there. */
  expect(key: string, version: string | undefined, stats = statsOf(key)): BigIntStats | undefined {
    if ((stats && this.of(stats)) !== version) throw new Declined({ code: 'changed-meanwhile', path: key })
    return stats
  }

  /** After a step of our own on the file that had these stats, and is now at `key`. */
  noteStep(before: BigIntStats, key: string): void {
    const now = statsOf(key)?.ctimeNs
    if (now !== undefined) this.#ownTimes.set(identityOf(before), { now, was: this.#timeOf(before) })
  }
}
