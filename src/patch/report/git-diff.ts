// What a patch does, as a diff that `git apply` takes in both directions.

import { areEqual, Bytes, bytesOf, type Content } from '../../engine/index.ts'
import { isExecutable, type Item, type Slot, type Tree } from '../plan/tree.ts'
import { countFeeds, Cutter, DiffTooLarge, type GitHunk } from './git-hunks.ts'
import { regionsOf } from './regions.ts'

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

// oxlint-disable-next-line no-control-regex -- git quotes them
const QUOTED = /["\\\0-\x1f\x7f]/g

function quoted(name: string): string {
  const spelled = name.replace(QUOTED, (one) => `\\${'"\\'.includes(one) ? one : one.charCodeAt(0).toString(8).padStart(3, '0')}`)
  return spelled === name && name.trim() === name ? name : `"${spelled}"`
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
    return this.#cutter.hunksOf(before, after, [{ start: 0, end: before.length, newStart: 0, newEnd: after.length, line: 1 }])
  }

  /** From what stood at `from` before the patch to what stands at `to` after it. */
  between(from: Slot | undefined, to: Slot | undefined): GitFile[] {
    const [oldName, newName] = [from ?? to!, to ?? from!].map(({ entry }) => this.#nameOf(entry.key)) as [string, string]
    const [oldMode, newMode] = [modeOf(from), modeOf(from, to?.item)]
    const hunks = this.#hunksOf(from, to?.item)
    const details = [
      ...(!from ? [`new file mode ${newMode}`] : !to ? [`deleted file mode ${oldMode}`] : []),
      ...(from && to && oldMode !== newMode ? [`old mode ${oldMode}`, `new mode ${newMode}`] : []),
      ...(oldName !== newName ? [`rename from ${quoted(oldName)}`, `rename to ${quoted(newName)}`] : []),
    ]
    if (details.length === 0 && hunks.length === 0) return []
    const sides = [from ? quoted(`a/${oldName}`) : '/dev/null', to ? quoted(`b/${newName}`) : '/dev/null']
    const [left, right] = sides.map((side) => (side.includes(' ') ? `${side}\t` : side))
    if (hunks === 'binary') details.push(`Binary files ${sides.join(' and ')} differ`)
    else if (hunks.length > 0) details.push(`--- ${left}`, `+++ ${right}`)
    const header = [`diff --git ${quoted(`a/${oldName}`)} ${quoted(`b/${newName}`)}`, ...details, ''].join('\n')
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
  for (let start = 0, line = 0; line < lines; line++) {
    const end = bytes.indexOf(LF, start) + 1 || bytes.length
    result[start + line] = sign.charCodeAt(0)
    result.set(bytes.subarray(start, end), start + line + 1)
    start = end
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
        parts.push(Bytes.of(signed(sign, bytes, lines)), isOpen ? NO_NEWLINE : '')
      }
      parts[headerIndex] =
        `@@ -${rangeOf(line, counts[' '] + counts['-'])} +${rangeOf(line + growth, counts[' '] + counts['+'])} @@\n`
      growth += counts['+'] - counts['-']
    }
  }
  return Bytes.joined(parts.map(bytesOf)).toArray()
}

export function diffAsText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch (cause) {
    throw new TypeError('The diff has lines that are not UTF-8, which only the command can print', { cause })
  }
}
