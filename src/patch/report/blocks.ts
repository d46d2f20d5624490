// A file's diff as the chat row and the preview get it. The tool logs this data, so a later release
// must still read every field as it is here.

import { textOf, type Tier } from '../../engine/index.ts'
import type { Change } from '../plan/revision.ts'
import { gitTextOf, type NumberedHunk } from './git-text.ts'
import type { Sign } from './hunks.ts'

const ENDINGS = { lf: '\n', crlf: '\r\n', cr: '\r', none: '' }
export type Ending = keyof typeof ENDINGS

/**
 * The sign of a row that stands for lines which are not shown. Their sign and their number follow,
 * where those are known.
 */
export const LEFT_OUT = '~'

/** The sign of a row that is a Cut or a Paste, in a hunk as the patch has it. */
export const MARKER = '*'

/** One hunk of a diff, as JSON. */
export type DiffBlock = {
  /**
   * The first line's number on each side. Both are 0 for a hunk as the patch has it, which has a
   * `header` instead.
   */
  oldLine: number
  newLine: number
  /** Where the patch's hunk was placed, and how strictly. Absent for an added or a deleted file. */
  line?: number
  tier?: Tier
  /** Each line starts with " ", "-", "+" or `LEFT_OUT`. */
  lines: string[]
  /**
   * The usual ending of the lines, and by index each other one. Up to release 0.3.0, only endings
   * that changed were logged.
   */
  ending?: Ending
  endings?: Record<number, Ending>
  header?: string
}

export type FileDiff = Pick<
  Change,
  'kind' | 'path' | 'moveTo' | 'copyFrom' | 'mode' | 'isReplaced' | 'overwrites' | 'pasted'
> & {
  isUnchanged?: true
  added: number
  removed: number
  /** The size of a lost file whose lines are not counted. */
  removedBytes?: number
  /** How many matches its replacements changed, and how many of those the blocks leave out. */
  replacements?: number
  hiddenReplacements?: number
  blocks: DiffBlock[]
  /** The counts are whole, but the blocks leave lines out. */
  isTruncated: boolean
  /** The blocks are the whole change, byte for byte, with all the context that git needs. */
  isExact?: true
  /** Only from release 0.3.0, which had no `isExact`: the change as git writes it. */
  gitHunks?: string
}

export const endingOf = ({ ending, endings }: DiffBlock, index: number): Ending | undefined =>
  endings?.[index] ?? ending

function hunkOf(block: DiffBlock): NumberedHunk {
  const runs = block.lines.map((line, index) => ({
    sign: line[0] as Sign,
    content: line.slice(1) + ENDINGS[endingOf(block, index)!],
  }))
  return { line: block.oldLine, runs }
}

/**
 * The change as git writes it, less the file's header. `undefined` if the log does not hold all of
 * it.
 */
export function gitHunksOf({ isExact, blocks, gitHunks }: FileDiff): string | undefined {
  return isExact ? textOf(gitTextOf(blocks.map(hunkOf))) : gitHunks
}
