// What a commit on the local disk does, as data for its journal. Paths are relative to the working
// directory.

/** Bytes in the journal, counted from the end of its first line. */
export type Extent = [start: number, length: number]

export type Action = { path: string } & (
  | { kind: 'folder' }
  /**
   * A file or an emptied folder gets a temporary name, so that an undo can bring back the very same
   * one.
   */
  | { kind: 'set-aside'; aside: string; isRespelled: boolean }
  /**
   * `from` is `path` itself, its temporary name, or a copy on another mount. `old` is its text, if
   * the patch writes it too.
   */
  | { kind: 'move'; from: string; to: string; old?: Extent }
  /** In place. */
  | { kind: 'write'; old: Extent; new: Extent; modifiedMs: number }
  /** A new file takes its name, and the old one keeps another. */
  | { kind: 'replace'; staged: string; backup: string }
  | { kind: 'create'; new: Extent; mode: number }
  | { kind: 'mode'; was: number; mode: number }
)

export type ActionOf<Kind extends Action['kind']> = Extract<Action, { kind: Kind }>

export interface Agenda {
  /**
   * Within a phase, each action can tell from the disk alone whether it was done. Across phases it
   * could not, since a later one may fill a path that an earlier one frees. So the journal records
   * how many phases have begun.
   */
  phases: Action[][]
  /** The size of all texts. */
  textBytes: number
  /** The files that are made for the commit. They go, however it ends. */
  stagedFiles: string[]
  /** To remove at the end if they are empty, innermost first. */
  prunableFolders: string[]
}

/** The user's files that it changes. */
export function filesIn({ phases }: Agenda): string[] {
  return phases.flat().flatMap((action) => {
    if (action.kind === 'folder') return []
    return action.kind === 'move' ? [action.path, action.to] : action.path
  })
}

export function pathsIn({ phases, stagedFiles, prunableFolders }: Agenda): string[] {
  const ofActions = phases.flat().flatMap((action) => {
    if (action.kind === 'set-aside') return [action.path, action.aside]
    if (action.kind === 'move') return [action.path, action.from, action.to]
    return action.kind === 'replace' ? [action.path, action.staged, action.backup] : action.path
  })
  return [...ofActions, ...stagedFiles, ...prunableFolders]
}
