import type { Content, Edit, PlacedHunk } from '../../engine/index.ts'
import type { GitMode } from '../parse.ts'
import type { Entry } from '../workspace.ts'
import type { Item } from './tree.ts'

export type Pasted = { from: string; first: number; last: number; shift: number }

/** What one operation did. */
export interface Change {
  kind: 'add' | 'update' | 'move' | 'delete'
  path: string
  moveTo?: string
  /** For an add: the file that it started from. */
  copyFrom?: string
  /** Git's mode, where the operation sets it or makes a new file executable. */
  mode?: GitMode
  /** The patch gives the file a mode, but its disk has none. */
  hasNoMode?: true
  /** The file already was as the operation would leave it, and is not written. */
  isUnchanged: boolean
  /** For a delete: a later operation puts another file at the path. */
  isReplaced?: true
  /** For an add or a move: a file with other content stood there. */
  overwrites?: true
  /** For an add in Codex's format that replaces a file. */
  rewrite?: { oldLines: number; newLines: number }
  /** For an add: its lines from this patch line on had no `+`, and were taken as they stand. */
  firstBareLine?: number
  /**
   * One for each Paste: the file that its lines were cut `from`, the `first` and the `last` of them
   * there, and their `shift`.
   */
  pasted?: Pasted[]
  hunks: PlacedHunk[]
}

/** What a file held before it was deleted, overwritten or changed. */
export interface OldFile {
  before?: Content
  /** The size in bytes, where that is known. */
  size?: number
  /** The file on disk, if it was not worth reading. */
  unread?: Entry
}

/** A `Change`, with the texts that it takes to show it. A file that was not read has none. */
export interface Revision extends OldFile {
  change: Change
  /** The file that the operation leaves in the tree. */
  item?: Item
  after?: Content
  /** What a move overwrote. */
  lost?: OldFile
  /** For an add: the delete of the file that stood there. */
  replaces?: Revision
  edits?(): Edit[]
  hasLoneCrs?: boolean
  /** For a delete: the patch gives the file's lines. */
  isListed?: boolean
}
