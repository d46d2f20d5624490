import type { Content, Edit, PlacedHunk } from '../../engine/index.ts'
import type { GitMode } from '../parse.ts'
import type { Item } from './tree.ts'

/** What one operation did. */
export interface Change {
  kind: 'add' | 'update' | 'move' | 'delete'
  path: string
  moveTo?: string
  /** For an add: the file that it started from. */
  copyFrom?: string
  /** Git's mode, where the operation sets it or makes a new file executable. */
  mode?: GitMode
  /** The patch gives it a mode, but its disk has none. */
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
  hunks: PlacedHunk[]
}

/** A change with what it takes to show it. A file that was not read has no contents. */
export interface Revision {
  change: Change
  /** The file that it leaves. */
  item?: Item
  before?: Content
  after?: Content
  /** What a move overwrote. */
  lost?: Content
  edits?(): Edit[]
  hasLoneCrs?: boolean
  /** For a delete: the patch gives the file's lines. */
  isListed?: boolean
}
