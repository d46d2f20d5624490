// Gives one file its new text, in a way that can be taken back.
//
// Where it can, it renames a new file over the old one, which keeps a second name: the file is then never half written.
// Where a new file would change who may use it, or cannot take its place, the text is written in place behind a synced
// copy. A file with several names is never written in place, since another may lie in a package store.

import { type BigIntStats, closeSync, ftruncateSync, linkSync, renameSync } from 'node:fs'
import type { Bytes } from '../engine/index.ts'
import { Declined, factsOf } from '../patch/refusal/problem.ts'
import type { Entry } from '../patch/workspace.ts'
import { runs, takeAccess } from './access.ts'
import { isOffered, NOT_OFFERED, patiently, unless } from './errno.ts'
import { statsOf } from './paths.ts'
import type { OpenFiles } from './open-files.ts'
import { type OpenFile, PRIVATE, type Temporaries } from './temporaries.ts'
import type { Versions } from './versions.ts'
import { fill, openInPlace, overwrite } from './writing.ts'

export interface Bench {
  versions: Versions
  openFiles: OpenFiles
  temporaries: Temporaries
  signal: AbortSignal | undefined
}

export class Replacement {
  /** Holds the old text. */
  backup = ''
  readonly #entry: Entry
  readonly #bench: Bench
  #staged = ''
  #mayRename = false
  #isBackupLinked = false

  constructor(entry: Entry, bench: Bench) {
    this.#entry = entry
    this.#bench = bench
  }

  #expectOriginal(): BigIntStats {
    return this.#bench.versions.expect(this.#entry.key, this.#entry.version)!
  }

  /** `hasAcl` is undefined where that cannot be told. */
  async prepare(content: Bytes, hasAcl: boolean | undefined): Promise<void> {
    const { temporaries, signal } = this.#bench
    const original = this.#expectOriginal()
    const successor = original.nlink > 1n ? await this.#splitOff(original, hasAcl) : this.#successor(original, hasAcl)
    const { name, descriptor } = successor ?? (await temporaries.createAnywhere(this.#entry.key))
    this.#staged = name
    this.#mayRename = successor !== undefined
    await fill(descriptor, content, { syncs: this.#mayRename, signal })
    await this.#keepOldText()
  }

  /** An empty file that all may use as they do the original, if there can be one. */
  #successor(original: BigIntStats, hasAcl: boolean | undefined): OpenFile | undefined {
    if (hasAcl !== false) return undefined
    const file = unless(NOT_OFFERED, () => this.#bench.temporaries.createBeside(this.#entry.key, PRIVATE))
    return !file || takeAccess(file.descriptor, original) ? file : void closeSync(file.descriptor)
  }

  /** As `#successor`, but as near to the original as can be had. */
  async #splitOff(original: BigIntStats, hasAcl: boolean | undefined): Promise<OpenFile> {
    // Node's `--permission` lets no mode be set later, so it starts with what the original allows everyone.
    const mode = Number(original.mode)
    const common = hasAcl ? 0 : mode & (mode >> 3) & 0o7
    const file = this.#bench.temporaries.createBeside(this.#entry.key, (mode & 0o700) | (common * 0o11))
    takeAccess(file.descriptor, original)
    if (hasAcl && (await runs('cp', ['-p', '--', this.#entry.key, file.name]))) ftruncateSync(file.descriptor)
    return file
  }

  async #keepOldText(): Promise<void> {
    const { versions, openFiles, temporaries, signal } = this.#bench
    const { key } = this.#entry
    const original = this.#expectOriginal()
    if (this.#mayRename) {
      this.backup = temporaries.nameBeside(key)
      this.#isBackupLinked = isOffered(() => linkSync(key, this.backup))
      versions.noteStep(original, key)
      if (this.#isBackupLinked) return
    }
    const { name, descriptor } = await temporaries.createAnywhere(key)
    this.backup = name
    await fill(descriptor, openFiles.bytesOf(this.#entry), { syncs: true, signal })
    // A later check by the version would not show a save in the middle of the copy, on a disk with coarse times.
    this.#expectOriginal()
  }

  /** Gives the new version. */
  commit(): string {
    const { versions, openFiles, temporaries } = this.#bench
    const { key, version } = this.#entry
    const original = this.#expectOriginal()
    const rename = (): void => patiently(() => renameSync(this.#staged, key))
    let isRenamed = true
    if (this.#isBackupLinked || original.nlink > 1n) declining(rename)
    else isRenamed = this.#mayRename && declining(() => isOffered(rename))
    if (isRenamed) temporaries.release(this.#staged)
    else this.#writeInPlace()
    if (this.#isBackupLinked) versions.noteStep(original, this.backup)
    openFiles.findAt(this.backup, version!)
    return versions.of(statsOf(key)!)
  }

  #writeInPlace(): void {
    const descriptor = declining(() => openInPlace(this.#entry.key))
    try {
      overwrite(descriptor, this.#staged)
    } catch (error) {
      this.undo()
      throw new Declined(factsOf(error))
    }
  }

  undo(): void {
    const { key } = this.#entry
    if (this.#isBackupLinked) patiently(() => renameSync(this.backup, key))
    else overwrite(openInPlace(key), this.backup)
  }
}

/** For a call that changes nothing if it fails. */
function declining<T>(call: () => T): T {
  try {
    return call()
  } catch (error) {
    throw new Declined(factsOf(error))
  }
}
