// What a patch does, as a diff that `git apply` takes in both directions.

import { areEqual, Bytes, bytesOf, type Content } from '../../engine/index.ts'
import { MAX_DIFF_BYTES, MIB } from '../limits.ts'
import { isExecutable, type Item, type Slot, type Tree } from '../plan/tree.ts'
import { isBinary } from './changed-files.ts'
import { compared } from './compare.ts'
import { LineFinder } from './context.ts'
import { gitHeader, type Side } from './git-header.ts'
import { countFeeds, gitTextOf, type NumberedHunk } from './git-text.ts'
import { cutHunks, firstRegionOf } from './hunks.ts'
import { type Region, regionsOf } from './regions.ts'

const COUNTED_AT_ONCE = MIB
/** The modes that a new file gets under the common umasks. */
const USUAL_MODES = [0o644, 0o664, 0o755, 0o775]

/** This is no `PatchError`, since the patch may have been applied all the same. */
export class DiffTooLarge extends RangeError {
  constructor() {
    super(`the limit for a diff is ${MAX_DIFF_BYTES / MIB} MiB`)
  }
}

/** One file of the diff, with all its text in memory. */
export interface GitFile {
  header: string
  hunks: NumberedHunk[]
  /** Where the file was, unless it is new, and where it is, unless it is deleted. */
  from?: Slot
  to?: Slot
  /**
   * The file is binary and deleted, so the diff only names it. Git rejects a diff that has such a
   * file.
   */
  isOnlyNamed: boolean
  /** What taking the diff back would not restore. */
  loss?: string
}

function modeOf(slot: Slot | undefined, item?: Item): string {
  if (slot?.entry.kind === 'symlink') return '120000'
  return (item?.isExecutable ?? (slot && (isExecutable(slot.entry) ?? slot.statedExecutable)))
    ? '100755'
    : '100644'
}

function lossOf({ path, entry: { kind, mode } }: Slot, isOnlyNamed: boolean): string | undefined {
  if (isOnlyNamed) return `${path}: the diff only names this binary file, and cannot bring it back`
  if (kind === 'symlink') return `${path}: only "git apply -R" can bring this symlink back`
  if (mode === undefined || USUAL_MODES.includes(mode)) return undefined
  return `${path}: the diff cannot bring back its mode, ${mode.toString(8).padStart(4, '0')}`
}

/** A function from offsets, which must ascend, to git's line numbers. */
function lineCounter(content: Content): (offset: number) => number {
  let counted = 0
  let line = 1
  return (offset) => {
    while (counted < offset) {
      const end = Math.min(counted + COUNTED_AT_ONCE, offset)
      line += countFeeds(content.slice(counted, end))
      counted = end
    }
    return line
  }
}

class Differ {
  readonly #tree: Tree
  readonly #nameOf: (key: string) => string
  readonly #readLater: ReadonlyMap<string, Content> | undefined
  #bytesLeft = MAX_DIFF_BYTES

  constructor(
    tree: Tree,
    nameOf: (key: string) => string,
    readLater: ReadonlyMap<string, Content> | undefined,
  ) {
    this.#readLater = readLater
    this.#tree = tree
    this.#nameOf = nameOf
  }

  #contentOf(origin: Slot): Content {
    const content =
      origin.entry.linkText ??
      this.#tree.knownContent({ origin }) ??
      this.#readLater?.get(origin.entry.key)
    if (content === undefined) throw new DiffTooLarge()
    return content
  }

  #spend(bytes: number): void {
    if ((this.#bytesLeft -= bytes) < 0) throw new DiffTooLarge()
  }

  /**
   * Cuts the hunks and reads their text at once, since the file may be gone when the diff is
   * printed.
   */
  #cut(before: Content, after: Content, regions: Region[]): NumberedHunk[] {
    const lines = new LineFinder(before, ['\n'], (units) => {
      if (units > this.#bytesLeft) throw new DiffTooLarge()
      return true
    })
    const lineAt = lineCounter(before)
    return cutHunks({ before, after, lines }, regions).map((hunk) => {
      const { line, start } = firstRegionOf(hunk)
      const runs = hunk.runs.map(({ sign, content }) => {
        this.#spend(content.length)
        return {
          sign,
          content: typeof content === 'string' ? content : Bytes.of(content.toArray()),
        }
      })
      return { line: (line ?? lineAt(start)) - hunk.linesAbove, runs }
    })
  }

  #hunksOf(from: Slot | undefined, item: Item | undefined): NumberedHunk[] | 'binary' {
    if (item && item.content === undefined) return []
    const before = from ? this.#contentOf(from) : ''
    const after = item?.content ?? ''
    if (areEqual(before, after)) return []
    if (!item && isBinary(before)) return 'binary'
    return this.#cut(
      before,
      after,
      item?.origin ? regionsOf(item.updates ?? []) : compared(before, after),
    )
  }

  /** The diff from what stood at `from` before the patch to what stands at `to` after it. */
  between(from: Slot | undefined, to: Slot | undefined): GitFile[] {
    const side = (slot: Slot | undefined, item?: Item): Side | undefined =>
      slot && { name: this.#nameOf(slot.entry.key), mode: modeOf(from, item) }
    const found = this.#hunksOf(from, to?.item)
    const isOnlyNamed = found === 'binary'
    const hunks = isOnlyNamed ? [] : found
    const body = hunks.length > 0 ? 'hunks' : 'none'
    const header = gitHeader(side(from), side(to, to?.item), isOnlyNamed ? 'binary' : body)
    if (header === '') return []
    return [
      { header, hunks, from, to, isOnlyNamed, loss: to ? undefined : lossOf(from!, isOnlyNamed) },
    ]
  }
}

/** The slots whose files are deleted or overwritten. */
export function lostSlotsOf({ slots }: Tree): Slot[] {
  const kept = new Set(slots.map(({ item }) => item?.origin))
  return slots.filter((slot) => slot.entry.kind !== 'absent' && !kept.has(slot))
}

/**
 * The diff of a planned tree. Call it before the commit, while the old files can be read.
 * `readLater` has the files that the plan did not read, by key.
 */
export function cutDiff(
  tree: Tree,
  nameOf: (key: string) => string,
  readLater?: ReadonlyMap<string, Content>,
): GitFile[] {
  const differ = new Differ(tree, nameOf, readLater)
  const lost = new Set(lostSlotsOf(tree))
  const isRewritten = (slot: Slot): boolean =>
    lost.has(slot) && slot.entry.kind === 'file' && slot.item !== undefined && !slot.item.origin
  const filled = tree.slots.filter(({ item }) => item)
  // Git takes a diff back from its end, so a new file must come after the move that makes room for
  // it.
  const followsMove = (slot: Slot): boolean =>
    !slot.item!.origin && slot.entry.kind !== 'absent' && !lost.has(slot)
  const inOrder = [...filled.filter((slot) => !followsMove(slot)), ...filled.filter(followsMove)]
  return [
    ...[...lost].flatMap((slot) => (isRewritten(slot) ? [] : differ.between(slot, undefined))),
    ...inOrder.flatMap((slot) =>
      differ.between(isRewritten(slot) ? slot : slot.item!.origin, slot),
    ),
  ]
}

export function formatDiff(files: GitFile[]): Uint8Array {
  return Bytes.joined(
    files.flatMap(({ header, hunks }) => [bytesOf(header), bytesOf(gitTextOf(hunks))]),
  ).toArray()
}

export function diffAsText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch (cause) {
    throw new TypeError('The diff has lines that are not UTF-8, which only the command can print', {
      cause,
    })
  }
}
