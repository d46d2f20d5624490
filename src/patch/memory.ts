// Applies a patch to files held in a Map, for the library.

import { Bytes, type Content, countLeading, isBytes } from '../engine/index.ts'
import { byFoldedForm, folded, foldersAbove, normalize } from './keys.ts'
import { fileTooLarge, IN_MEMORY, STREAMED } from './limits.ts'
import { expectKnownOptions } from './options.ts'
import { type Patch, readPatch, vacatedBy } from './parse.ts'
import { withPathsChosen } from './paths.ts'
import { type Plan, planPatch } from './plan/plan.ts'
import type { Change } from './plan/revision.ts'
import { searchMissingFolder, type Snapshot } from './plan/snapshot.ts'
import { cutDiff, diffAsText, formatDiff } from './report/git-diff.ts'
import { formatSummary } from './report/summary.ts'
import type { Facts } from './refusal/problem.ts'
import type { Entry } from './workspace.ts'

/** What a file holds, or a patch. */
export type Text = string | Uint8Array

export interface ApplyOptions {
  /** Take a hunk's first match, as Codex does, instead of refusing one that fits several places. */
  firstMatch?: boolean
  /** Let an add or a move replace a file with other content. */
  overwrite?: boolean
  /** Take the patch back. */
  reverse?: boolean
}

const OPTIONS = ['firstMatch', 'overwrite', 'reverse'] satisfies (keyof ApplyOptions)[]

export interface ApplyResult<T extends Text = string> {
  /** The whole tree afterwards, in a new Map. */
  files: Map<string, T>
  /** One for each operation, in the order of the patch. */
  changes: Change[]
  /** What the command would print. */
  readonly summary: string
  /** A git diff of what was done. Throws past its limit. */
  diff(): string
}

class MemorySnapshot implements Snapshot {
  /** A model may read the refusal, and only the caller can set an option. */
  readonly overwriteHint = undefined
  readonly empty: Content
  readonly #files: ReadonlyMap<string, Text>
  readonly #overwrites: boolean
  readonly #vacated: Set<string>
  #allNames: Map<string, string> | undefined
  #sortedKeys: string[] | undefined
  #foldedKeys: Map<string, string[]> | undefined

  constructor(
    files: ReadonlyMap<string, Text>,
    sample: Text,
    overwrites: boolean,
    vacatedPaths: string[],
  ) {
    this.#vacated = new Set(vacatedPaths.map(normalize))
    this.empty = typeof sample === 'string' ? '' : Bytes.joined([])
    this.#files = files
    this.#overwrites = overwrites
  }

  /** Maps each key to the path by which the caller's Map has it. */
  get #names(): Map<string, string> {
    return (this.#allNames ??= new Map(
      Array.from(this.#files.keys(), (name) => [normalize(name), name]),
    ))
  }

  nameOf(key: string): string {
    return this.#files.has(key) ? key : (this.#names.get(key) ?? key)
  }

  /** A folder that the patch empties does not count. */
  #isFolder(key: string): boolean {
    const keys = (this.#sortedKeys ??= [...this.#names.keys()]
      .filter((one) => !this.#vacated.has(one))
      .toSorted())
    const prefix = `${key}/`
    const next = keys[countLeading(keys, (other) => other < prefix)]
    return key === '' || key === '/' || next?.startsWith(prefix) === true
  }

  entry(path: string): Entry {
    const key = normalize(path)
    if (this.#files.has(this.nameOf(key))) return { key, kind: 'file' }
    return { key, kind: this.#isFolder(key) ? 'directory' : 'absent' }
  }

  missingFolderAbove(key: string): Entry | undefined {
    const search = searchMissingFolder(key)
    let step = search.next()
    while (!step.done) step = search.next(this.entry(step.value))
    return step.value
  }

  lookalikesOf(key: string): string[] {
    const missing = this.missingFolderAbove(key)?.key ?? key
    this.#foldedKeys ??= byFoldedForm(
      new Set([...this.#names.keys()].flatMap((one) => [one, ...foldersAbove(one)])),
    )
    return (this.#foldedKeys.get(folded(missing)) ?? []).filter((other) => other !== missing)
  }

  content(key: string): Content | Facts {
    const content = this.#files.get(this.nameOf(key))!
    if (typeof content === 'string')
      return content.length > IN_MEMORY.file ? fileTooLarge(IN_MEMORY) : content
    if (!isBytes(content))
      throw new TypeError(`The content of ${key} must be a string or a Uint8Array`)
    return content.length > STREAMED.file ? fileTooLarge(STREAMED) : Bytes.of(content)
  }

  mayOverwrite(): boolean {
    return this.#overwrites
  }

  isStale(): boolean {
    return false
  }
}

/**
 * A new file is a string or bytes as the first file in the Map is, or as `sample` if the Map is
 * empty.
 */
export function planInMemory<T extends Text>(
  patch: Patch,
  files: ReadonlyMap<string, T>,
  options: ApplyOptions = {},
  sample: Text = '',
): Plan & Pick<ApplyResult<T>, 'files'> {
  const [first = sample] = files.values()
  // A diff may be asked for after the caller has changed the Map.
  const snapshot = new MemorySnapshot(
    new Map(files),
    first,
    options.overwrite ?? false,
    vacatedBy(patch.tasks),
  )
  const tasks = withPathsChosen(patch.tasks, (path) => snapshot.entry(path).kind !== 'absent')
  const plan = planPatch({ ...patch, tasks }, snapshot, options.firstMatch ?? false)
  const after = new Map(files)
  for (const { entry, item } of plan.tree.slots) {
    const name = snapshot.nameOf(entry.key)
    const old = item?.origin && files.get(snapshot.nameOf(item.origin.entry.key))
    if (!item) after.delete(name)
    else
      after.set(
        name,
        item.content === undefined ? old! : (inKindOf(old ?? first, item.content) as T),
      )
  }
  patch.engine.release()
  return Object.assign(plan, { files: after })
}

function inKindOf(sample: Text, content: Content): Text {
  if (typeof content === 'string') return content
  const array = content.toNewArray()
  return globalThis.Buffer?.isBuffer(sample) ? Buffer.from(array.buffer) : array
}

/** One getter serves all results: a new one for each would add a tenth to a small call. */
const SUMMARY = {
  enumerable: true,
  get(this: ApplyResult<Text>): string {
    return formatSummary(this.changes, { leftoverFiles: [] })
  },
}

/**
 * Applies a patch to contents by path, and leaves `files` as it is. Throws a `PatchError` if any
 * part cannot be applied.
 */
export function applyPatch(
  patch: string,
  files: ReadonlyMap<string, string>,
  options?: ApplyOptions,
): ApplyResult
export function applyPatch<T extends Text>(
  patch: Text,
  files: ReadonlyMap<string, T>,
  options?: ApplyOptions,
): ApplyResult<T>
export function applyPatch(
  patch: Text,
  files: ReadonlyMap<string, Text>,
  options?: ApplyOptions,
): ApplyResult<Text> {
  if (typeof files?.get !== 'function')
    throw new TypeError(
      'The files must be a Map from paths to contents, such as new Map(Object.entries(files))',
    )
  expectKnownOptions(options, OPTIONS)
  const {
    files: after,
    revisions,
    tree,
  } = planInMemory(readPatch(patch, { reverse: options?.reverse }), files, options, patch)
  const changes = revisions.map(({ change }) => change)
  const diff = (): string => diffAsText(formatDiff(cutDiff(tree, (key) => key)))
  return Object.defineProperty(
    { files: after, changes, diff },
    'summary',
    SUMMARY,
  ) as ApplyResult<Text>
}
