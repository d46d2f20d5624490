// The steps that write texts. A write that failed may still have landed, so an undo looks at each
// file, and touches only one that is as the step left it.

import { areEqual, type Content } from '../../engine/index.ts'
import { foldersMadeFor } from '../../patch/commit/intent.ts'
import { mapConcurrently } from '../../patch/concurrently.ts'
import type { Leftover } from '../../patch/refusal/format.ts'
import { Declined } from '../../patch/refusal/problem.ts'
import type { Entry, Intent, Progress, Step } from '../../patch/workspace.ts'
import type { FileOperations } from './operations.ts'

interface Write {
  key: string
  path: string
  content: Content
  /** Absent for a new file. */
  original?: { content: Content; version: string }
}

/** What an undo finds at a path. An `Entry` means that the file holds the patch's text. */
type Finding = 'untouched' | Leftover['state'] | Entry

abstract class WriteFiles implements Step {
  protected readonly operations: FileOperations
  /** The writes that may have happened, each with the version that it gave, if it answered. */
  protected readonly attempted = new Map<Write, string | undefined>()
  readonly #writes: Write[]
  readonly #leftovers = new Map<Write, Leftover['state']>()

  constructor(writes: Write[], operations: FileOperations) {
    this.#writes = writes
    this.operations = operations
  }

  async run(progress: Progress): Promise<void> {
    const writes = this.#writes.filter((write) => this.attempted.get(write) === undefined)
    let next = 0
    while (next < writes.length && !progress.mustFinish)
      await this.#write(writes[next++]!, progress)
    await mapConcurrently(writes.slice(next), (write) => this.#write(write, progress))
  }

  async #write(write: Write, progress: Progress): Promise<void> {
    const { key, path, content, original } = write
    const { files, versions } = this.operations
    progress.begin(path)
    this.attempted.set(write, undefined)
    try {
      versions.set(
        key,
        await (original
          ? files.replace(key, content, original.version)
          : files.create(key, content)),
      )
    } catch (error) {
      // A write that DSH declined has surely not landed. Any other may have.
      if (error instanceof Declined) this.attempted.delete(write)
      throw error
    }
    this.attempted.set(write, versions.get(key))
    progress.countDone(1)
  }

  abstract undo(): Promise<void>

  async leftovers(): Promise<Leftover[]> {
    return [...this.#leftovers].map(([{ path }, state]) => ({ path, state }))
  }

  async #examine(write: Write): Promise<Finding> {
    const { key, content, original } = write
    const version = this.attempted.get(write)
    const entry = await this.operations.tryInspect(key)
    if (!entry) return version === undefined ? 'unknown' : this.#stateAfter(write)
    if (entry.version === original?.version) return 'untouched'
    if (entry.kind !== 'file') return 'edited-by-other'
    if (entry.version === version) return entry
    const present = await this.operations.files.read(entry).catch(() => undefined)
    if (areEqual(present, content)) return entry
    if (areEqual(present, original?.content)) return 'untouched'
    return version === undefined ? 'unknown' : 'edited-by-other'
  }

  /**
   * Gives the files that hold the patch's text. Every file that is not as it was before is noted as
   * a leftover.
   */
  protected async findWritten(writes: Write[]): Promise<[Write, Entry][]> {
    const found = await mapConcurrently(writes, async (write): Promise<[Write, Entry][]> => {
      const finding = await this.#examine(write)
      if (finding === 'untouched') this.#leftovers.delete(write)
      else if (typeof finding === 'string') this.#leftovers.set(write, finding)
      else this.noteWritten(write)
      return typeof finding === 'string' ? [] : [[write, finding]]
    })
    return found.flat()
  }

  protected noteWritten(write: Write): void {
    this.#leftovers.set(write, this.#stateAfter(write))
  }

  #stateAfter({ original }: Write): Leftover['state'] {
    return original ? 'patched' : 'created'
  }

  protected noteUndone(write: Write): void {
    this.#leftovers.delete(write)
    this.attempted.delete(write)
  }
}

export class ReplaceFiles extends WriteFiles {
  readonly #isAway: (key: string) => boolean

  /** `isAway` says whether a later step has moved a file, and could not bring it back. */
  constructor(
    files: Intent['replaced'],
    operations: FileOperations,
    isAway: (key: string) => boolean,
  ) {
    const writes = files.map(({ entry: { key, version }, path, content, before }) => ({
      key,
      path,
      content,
      original: { content: before, version: version! },
    }))
    super(writes, operations)
    this.#isAway = isAway
  }

  async undo(): Promise<void> {
    const writes = [...this.attempted.keys()]
    for (const write of writes) if (this.#isAway(write.key)) this.noteWritten(write)
    const failures: Write[] = []
    await mapConcurrently(
      await this.findWritten(writes.filter(({ key }) => !this.#isAway(key))),
      ([write, { version }]) =>
        this.operations.files.replace(write.key, write.original!.content, version!).then(
          () => this.noteUndone(write),
          () => void failures.push(write),
        ),
    )
    // A write back that failed may have landed all the same.
    for (const write of failures) this.attempted.set(write, undefined)
    if ((await this.findWritten(failures)).length > 0)
      throw new Error('a text could not be written back')
  }
}

export class CreateFiles extends WriteFiles {
  readonly #newFolders: string[]
  #hasBegun = false

  constructor(files: Intent['created'], operations: FileOperations) {
    super(files, operations)
    this.#newFolders = files.flatMap(foldersMadeFor)
  }

  override run(progress: Progress): Promise<void> {
    this.#hasBegun = true
    return super.run(progress)
  }

  async undo(): Promise<void> {
    const written = await this.findWritten([...this.attempted.keys()])
    try {
      await this.operations.remove(written.map(([, entry]) => entry))
    } finally {
      await this.findWritten(written.map(([write]) => write))
    }
    await this.operations.removeEmptyFolders(this.#newFolders)
  }

  override async leftovers(): Promise<Leftover[]> {
    const folders = this.#hasBegun ? await this.operations.existingFolders(this.#newFolders) : []
    return [
      ...(await super.leftovers()),
      ...folders.map((path): Leftover => ({ path, state: 'created' })),
    ]
  }
}
