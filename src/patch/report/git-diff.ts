// What a patch does, as a diff that `git apply` takes in both directions.

import { areEqual, Bytes, bytesOf, type Content } from '../../engine/index.ts'
import type { Revision } from '../plan/revision.ts'
import { isExecutable, type Item, type Slot, type Tree } from '../plan/tree.ts'
import { gitHeader, type Side } from './git-header.ts'
import { countFeeds, Cutter, DiffTooLarge, type GitHunk } from './git-hunks.ts'
import { allOf, regionsOf } from './regions.ts'

const LF = 0x0a
/** Git looks this far for a NUL. */
const SNIFFED_BYTES = 8000
/** Those that a new file gets under the common umasks. */
const USUAL_MODES = [0o644, 0o664, 0o755, 0o775]
const NO_NEWLINE = '\n\\ No newline at end of file\n'

/** One file of the diff, with all its text in memory. */
export interface GitFile {
  header: string
  hunks: GitHunk[]
  /** What taking the diff back would not restore. */
  loss?: string
}

function modeOf(slot: Slot | undefined, item?: Item): string {
  if (slot?.entry.kind === 'symlink') return '120000'
  return (item?.isExecutable ?? (slot && (isExecutable(slot.entry) ?? slot.statedExecutable))) ? '100755' : '100644'
}

function lossOf({ path, entry: { kind, mode } }: Slot, isBinary: boolean): string | undefined {
  if (isBinary) return `${path}: the diff only names this binary file, and cannot bring it back`
  if (kind === 'symlink') return `${path}: only "git apply -R" can bring this symlink back`
  if (mode === undefined || USUAL_MODES.includes(mode)) return undefined
  return `${path}: the diff cannot bring back its mode, ${mode.toString(8).padStart(4, '0')}`
}

class Differ {
  readonly #tree: Tree
  readonly #nameOf: (key: string) => string
  readonly #cutter = new Cutter()

  constructor(tree: Tree, nameOf: (key: string) => string) {
    this.#tree = tree
    this.#nameOf = nameOf
  }

  #contentOf(origin: Slot): Content {
    const content = origin.entry.linkText ?? this.#tree.knownContent({ origin })
    if (content === undefined) throw new DiffTooLarge()
    return content
  }

  #hunksOf(from: Slot | undefined, item: Item | undefined): GitHunk[] | 'binary' {
    if (item && item.content === undefined) return []
    const [before, after] = [from ? this.#contentOf(from) : '', item?.content ?? '']
    if (areEqual(before, after)) return []
    if (item?.origin) return this.#cutter.hunksOf(before, after, regionsOf(item.updates ?? []))
    if (!item && bytesOf(before.slice(0, SNIFFED_BYTES)).toArray().includes(0)) return 'binary'
    return this.#cutter.hunksOf(before, after, [allOf(before, after)])
  }

  /** From what stood at `from` before the patch to what stands at `to` after it. */
  between(from: Slot | undefined, to: Slot | undefined): GitFile[] {
    const side = (slot: Slot | undefined, item?: Item): Side | undefined =>
      slot && { name: this.#nameOf(slot.entry.key), mode: modeOf(from, item) }
    const hunks = this.#hunksOf(from, to?.item)
    const header = gitHeader(side(from), side(to, to?.item), hunks === 'binary' ? hunks : hunks.length > 0 ? 'hunks' : 'none')
    if (header === '') return []
    return [{ header, hunks: hunks === 'binary' ? [] : hunks, loss: to ? undefined : lossOf(from!, hunks === 'binary') }]
  }
}

/** Call it before the commit, while the old files can be read. */
export function cutDiff(tree: Tree, nameOf: (key: string) => string): GitFile[] {
  const differ = new Differ(tree, nameOf)
  const kept = new Set(tree.slots.map(({ item }) => item?.origin))
  const isLost = (slot: Slot): boolean => slot.entry.kind !== 'absent' && !kept.has(slot)
  const isRewritten = (slot: Slot): boolean =>
    isLost(slot) && slot.entry.kind === 'file' && slot.item !== undefined && !slot.item.origin
  const filled = tree.slots.filter(({ item }) => item)
  // Git takes a diff back from its end, so a new file must come after the move that makes room for it.
  const followsMove = (slot: Slot): number => Number(!slot.item!.origin && kept.has(slot))
  return [
    ...tree.slots.flatMap((slot) => (isLost(slot) && !isRewritten(slot) ? differ.between(slot, undefined) : [])),
    ...filled
      .toSorted((one, other) => followsMove(one) - followsMove(other))
      .flatMap((slot) => differ.between(isRewritten(slot) ? slot : slot.item!.origin, slot)),
  ]
}

function signed(sign: string, bytes: Uint8Array, lines: number): Uint8Array {
  const result = new Uint8Array(bytes.length + lines)
  for (let index = 0, at = 0; index < bytes.length; index++) {
    if (index === 0 || bytes[index - 1] === LF) result[at++] = sign.charCodeAt(0)
    result[at++] = bytes[index]!
  }
  return result
}

const rangeOf = (line: number, count: number): string => (count === 1 ? `${line}` : `${count === 0 ? line - 1 : line},${count}`)

export function formatDiff(files: GitFile[]): Uint8Array {
  const parts: Content[] = []
  for (const { header, hunks } of files) {
    parts.push(header)
    let growth = 0
    for (const { line, runs } of hunks) {
      const headerIndex = parts.push('') - 1
      const counts = { ' ': 0, '-': 0, '+': 0 }
      for (const { sign, bytes } of runs) {
        const isOpen = bytes.at(-1) !== LF
        const lines = countFeeds(bytes) + Number(isOpen)
        counts[sign] += lines
        parts.push(Bytes.of(signed(sign, bytes, lines)))
        if (isOpen) parts.push(NO_NEWLINE)
      }
      parts[headerIndex] =
        `@@ -${rangeOf(line, counts[' '] + counts['-'])} +${rangeOf(line + growth, counts[' '] + counts['+'])} @@\n`
      growth += counts['+'] - counts['-']
    }
  }
  return Bytes.joined(parts.map(bytesOf)).toArray()
}

class DiffNotText extends TypeError {}

export function diffAsText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch (cause) {
    throw new DiffNotText('The diff has lines that are not UTF-8, which only the command can print', { cause })
  }
}

/** Those of one operation. Nothing if they have more than `maxBytes`, or are not UTF-8. */
export function gitHunksOf({ before = '', after = '', edits, hasLoneCrs }: Revision, maxBytes: number): string | undefined {
  try {
    const regions = edits ? regionsOf([{ edits, hasLoneCrs }]) : [allOf(before, after)]
    return diffAsText(formatDiff([{ header: '', hunks: new Cutter(maxBytes).hunksOf(before, after, regions) }]))
  } catch (error) {
    if (error instanceof DiffTooLarge || error instanceof DiffNotText) return undefined
    throw error
  }
}
