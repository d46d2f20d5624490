// A patch as operations on paths.

import { clip, type Hunk, isBytes, type ParsedOperation, ParsedPatch } from '../engine/index.ts'
import { problemsOfNames } from './cut-names.ts'
import { MAX_OPERATIONS, MAX_PATCH_BYTES, MAX_PATH_LENGTH, pastLimit } from './limits.ts'
import { expectKnownOptions } from './options.ts'
import { flawOf, type PossiblePaths, pathsInDiff } from './paths.ts'
import { PatchError } from './refusal/error.ts'
import type { Facts } from './refusal/problem.ts'

const QUOTE_WIDTH = 500

export interface Operation {
  kind: 'add' | 'delete' | 'update'
  path: string
  moveTo?: string
  /** For a copy: the file that the add starts from, and that its hunks change. */
  copyFrom?: string
  /** Git's mode, where a diff sets it or makes a new file executable. */
  mode?: GitMode
  patchLine: number
  /** An add in Codex's format has one hunk, of added lines. */
  hunks: Hunk[]
}

export type GitMode = '100644' | '100755'

/** An operation as it is planned. Until its path is chosen, `path` is the first of `paths`. */
export interface Task extends Omit<Operation, 'hunks'>, Omit<PossiblePaths, 'destination'> {
  parsed: ParsedOperation
  oldMode?: GitMode
  /** The task is a delete that quotes the lines which the file must have. */
  listsContent: boolean
  /** The task is an update with `@@ -0,0`, which needs an empty file and creates one if need be. */
  needsEmptyFile: boolean
  /** The folders that the task empties are removed, as git does. */
  prunesFolders: boolean
}

export interface Patch {
  engine: ParsedPatch
  tasks: Task[]
  /** The faults that show without any file. */
  problems: Facts[]
}

export interface ReadOptions {
  reverse?: boolean
  /** How many leading folders each name of a diff loses. By default its prefixes are worked out. */
  strip?: number
  /**
   * The patch comes from a file or a pipe, which keep a final newline. Its lack then suggests a
   * cut.
   */
  isUntrimmed?: boolean
  /** The text is only what would follow this operation's header, and can name no other file. */
  bodyOf?: Pick<Operation, 'kind' | 'path' | 'moveTo'>
}

const OPPOSITES = { add: 'delete', delete: 'add', update: 'update' } as const

/** The engine gives 0 where a diff has no mode. */
function gitMode(mode: number): GitMode | undefined {
  if (mode === 0) return undefined
  return mode & 0o100 ? '100755' : '100644'
}

function taskOf(
  parsed: ParsedOperation,
  { paths, destination, sharesPrefixRule }: PossiblePaths,
  reverse: boolean,
): Task {
  const { kind, patchLine, isCopy, isUnified } = parsed
  // `git diff -D` writes a delete without the file's lines.
  const omitsLines = parsed.hadText && !parsed.names.old
  const task: Task = {
    kind,
    path: paths[0]!,
    paths,
    sharesPrefixRule,
    moveTo: destination,
    oldMode: gitMode(parsed.oldMode),
    mode: gitMode(parsed.newMode),
    patchLine,
    parsed,
    prunesFolders: isUnified || reverse,
    listsContent: kind === 'delete' && (parsed.hunkCount > 0 || (isUnified && !omitsLines)),
    needsEmptyFile:
      isUnified && parsed.startsFromNothing && !(reverse ? parsed.hasText : parsed.hadText),
  }
  if (!isCopy || destination === undefined) return task
  return {
    ...task,
    kind: 'add',
    path: destination,
    paths: [destination],
    copyFrom: task.path,
    moveTo: undefined,
  }
}

/** Reverses a task's kind, names and modes. The engine has already reversed its hunks. */
function reversed(task: Task): Task | Facts {
  const { kind, path, moveTo, mode, oldMode, patchLine } = task
  const cannot = (detail: string): Facts => ({ code: 'irreversible', path, patchLine, detail })
  if (task.copyFrom !== undefined) return cannot('a copy does not say what the new file holds')
  if (kind === 'delete' && !task.listsContent)
    return cannot('this delete does not say what the file held')
  return {
    ...task,
    kind: OPPOSITES[kind],
    listsContent: kind === 'add',
    mode: oldMode,
    oldMode: mode,
    ...(moveTo !== undefined && { path: moveTo, paths: [moveTo], moveTo: path }),
  }
}

function possiblePathsOf(
  operations: ParsedOperation[],
  { strip, bodyOf }: ReadOptions,
): PossiblePaths[] {
  const allNames = operations.map(({ names }) => names)
  if (operations[0]?.isUnified) return pathsInDiff(allNames, strip)
  if (bodyOf) return allNames.map(() => ({ paths: [bodyOf.path], destination: bodyOf.moveTo }))
  return allNames.map((names) => ({ paths: [names.new], destination: names.to || undefined }))
}

/** An operation as a task, or the problem that keeps it from being one. */
function readTask(
  parsed: ParsedOperation,
  possible: PossiblePaths,
  { reverse = false, strip }: ReadOptions,
): Task | Facts {
  const { names, patchLine } = parsed
  if (possible.paths.length === 0) {
    const quote = clip([names.git, names.old, names.new].filter(Boolean).join(' '), QUOTE_WIDTH)
    return { code: 'names-differ', patchLine, quote, detail: strip ? `-p${strip}` : undefined }
  }
  const written = taskOf(parsed, possible, reverse)
  const task = reverse ? reversed(written) : written
  const flawed = 'kind' in task && pathsOf(task).find(flawOf)
  if (!flawed) return task
  return { code: 'bad-name', patchLine, quote: flawed.toWellFormed(), detail: flawOf(flawed) }
}

function patchOf(engine: ParsedPatch, options: ReadOptions): Patch {
  const { operations } = engine
  const { bodyOf } = options
  const possible = possiblePathsOf(operations, options)
  const patch: Patch = { engine, tasks: [], problems: [...engine.problems] }
  for (const [index, parsed] of operations.entries()) {
    const task = readTask(parsed, possible[index]!, options)
    if ('kind' in task) patch.tasks.push(task)
    else patch.problems.push(task)
  }
  const isEmptyBody = bodyOf?.kind === 'update' && !bodyOf.moveTo && operations[0]?.hunkCount === 0
  if (isEmptyBody && patch.problems.length === 0)
    patch.problems.push({ code: 'no-hunks', path: bodyOf.path })
  // A hunk that could not be read may have held the name that is missing.
  if (patch.problems.length === 0 && hasCutsOrPastes(patch.tasks))
    patch.problems = problemsOfNames(patch.tasks)
  if (options.reverse) patch.tasks.reverse()
  return patch
}

export const hasCutsOrPastes = (tasks: Task[]): boolean =>
  tasks.some(({ parsed }) => parsed.cutsAndPastes)

/** Every path that a task may read or write. */
export function pathsOf({ paths, moveTo, copyFrom }: Task): string[] {
  const other = moveTo ?? copyFrom
  return other === undefined ? paths : [...paths, other]
}

/** The paths that the tasks may delete or move away from. */
export function vacatedBy(tasks: Task[]): string[] {
  return tasks.flatMap(({ kind, paths, moveTo }) =>
    kind === 'delete' || moveTo !== undefined ? paths : [],
  )
}

function encodingOf([first, second]: Uint8Array): Pick<Facts, 'detail'> {
  if (first !== 0xff || second !== 0xfe) return {}
  return {
    detail: `it is UTF-16, which Windows PowerShell's ">" writes. Save it as UTF-8, or redirect with cmd /c "… > FILE"`,
  }
}

function parsedIn(text: string | Uint8Array, options: ReadOptions): ParsedPatch {
  try {
    return new ParsedPatch(text, MAX_PATCH_BYTES, { ...options, bodyOf: options.bodyOf?.kind })
  } catch (error) {
    throw error instanceof RangeError ? pastLimit('memory') : error
  }
}

/**
 * Throws only past a limit, and for bytes that are not UTF-8. Faults of syntax are kept, to be
 * reported with those that need the files.
 */
export function readPatch(text: string | Uint8Array, options: ReadOptions = {}): Patch {
  if (typeof text !== 'string' && !isBytes(text))
    throw new TypeError('The patch must be a string or a Uint8Array')
  const engine = parsedIn(text, options)
  if (engine.byteLength > MAX_PATCH_BYTES) throw pastLimit('patch')
  if (!engine.isUtf8 && typeof text !== 'string')
    throw new PatchError([{ code: 'patch-not-utf8', ...encodingOf(text) }])
  if (engine.operations.length > MAX_OPERATIONS) throw pastLimit('operations')
  for (const { names, patchLine } of engine.operations) {
    // Quoting may spell a character in four, and git's line has two names.
    const longest = Math.max(
      names.new.length,
      names.old.length,
      names.git.length,
      names.from.length,
      names.to.length,
    )
    if (longest > 32 * MAX_PATH_LENGTH) throw pastLimit('path', patchLine)
  }
  const patch = patchOf(engine, options)
  for (const task of patch.tasks)
    if (pathsOf(task).some(({ length }) => length > MAX_PATH_LENGTH))
      throw pastLimit('path', task.patchLine)
  return patch
}

export function operationOf({
  kind,
  path,
  moveTo,
  copyFrom,
  mode,
  patchLine,
}: Task): Omit<Operation, 'hunks'> {
  return {
    kind,
    path,
    ...(moveTo !== undefined && { moveTo }),
    ...(copyFrom !== undefined && { copyFrom }),
    ...(mode !== undefined && (kind === 'update' || mode === '100755') && { mode }),
    patchLine,
  }
}

/** Reads a patch in Codex's format or a unified diff. Throws a `PatchError` if it is malformed. */
export function parsePatch(text: string | Uint8Array): Operation[]
export function parsePatch(text: string | Uint8Array, options?: object): Operation[] {
  expectKnownOptions(options, [])
  const { engine, tasks, problems } = readPatch(text)
  if (problems.length > 0) throw new PatchError(problems)
  return tasks.map((task) => ({ ...operationOf(task), hunks: engine.hunksOf(task.parsed) }))
}
