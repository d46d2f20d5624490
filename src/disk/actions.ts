// What a commit on the local disk does, as data for its journal. Paths are relative to the working
// directory.

/** A text's place in the journal, in bytes from the end of the journal's first line. */
export type Extent = [start: number, length: number]

export type Action = { path: string } & (
  | { kind: 'folder' }
  /**
   * Renames a file or an emptied folder to a temporary name, so that an undo can bring back the
   * very same one. `isRespelled` says that a file may take its name in another spelling, which an
   * undo must first see gone.
   */
  | { kind: 'set-aside'; aside: string; isRespelled: boolean }
  /**
   * Renames `from`, which is `path`, its temporary name, or a copy on another mount. `old` is the
   * file's text, if the patch writes it too.
   */
  | { kind: 'move'; from: string; to: string; old?: Extent }
  /** Overwrites the file in place. */
  | { kind: 'write'; old: Extent; new: Extent; modifiedMs: number }
  /** Renames the staged file to `path`. The old file lives on as `backup`. */
  | { kind: 'replace'; staged: string; backup: string }
  | { kind: 'create'; new: Extent; mode: number }
  | { kind: 'mode'; was: number; mode: number }
)

export type ActionOf<Kind extends Action['kind']> = Extract<Action, { kind: Kind }>

export interface Schedule {
  /**
   * Within a phase, each action can tell from the disk alone whether it was done. Across phases it
   * could not, since a later one may fill a path that an earlier one frees. So the journal records
   * how many phases have begun.
   */
  phases: Action[][]
  /** The size of all texts. */
  textBytes: number
  /** The temporary files of the commit. They are removed however it ends. */
  stagedFiles: string[]
  /** The folders to remove at the end if they are empty, innermost first. */
  prunableFolders: string[]
}

/** The user's files that a commit changes. */
export function filesIn({ phases }: Schedule): string[] {
  return phases.flat().flatMap((action) => {
    if (action.kind === 'folder') return []
    return action.kind === 'move' ? [action.path, action.to] : action.path
  })
}

/** Every path that a commit touches, temporary files and folders included. */
export function pathsIn({ phases, stagedFiles, prunableFolders }: Schedule): string[] {
  const ofActions = phases.flat().flatMap((action) => {
    if (action.kind === 'set-aside') return [action.path, action.aside]
    if (action.kind === 'move') return [action.path, action.from, action.to]
    return action.kind === 'replace' ? [action.path, action.staged, action.backup] : action.path
  })
  return [...ofActions, ...stagedFiles, ...prunableFolders]
}
