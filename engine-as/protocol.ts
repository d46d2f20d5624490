// The numbers that cross the boundary. src/engine imports this file too, so it is plain TypeScript.

/** The engine answers with one table of integers: a tag, then that record's fields as report.ts writes them. */
export enum Tag {
  Operation,
  Hunk,
  Anchor,
  Line,
  Problem,
  Excerpt,
  Difference,
  Candidate,
  Table,
}

/** The fields in a row of each table. */
export enum RowSize {
  Placement = 5,
  Piece = 3,
  Edit = 8,
}

export enum OperationKind {
  Add,
  Delete,
  Update,
}

export enum OperationFlag {
  /** From a unified diff. */
  Unified = 1,
  /** The diff has git's `index` line, so a program counted its lines. */
  Indexed = 2,
  /** Its only hunk claims that there is no old text, so the file need not exist. */
  FromNothing = 4,
  /** A `diff --git` line opens it. */
  Git = 8,
}

export enum LineKind {
  Context,
  Removed,
  Added,
}

/** Strictest first. Lines that are equal at one tier are equal at all later ones. */
export enum Tier {
  Exact,
  TrailingSpace,
  Space,
  Punctuation,
  Accents,
}

export enum Fault {
  NoBegin,
  NoEnd,
  NoOperations,
  UnexpectedLine,
  NoPath,
  NoHunks,
  EmptyHunk,
  CutOff,
  Binary,
  ModeChange,
  Copy,
  Symlink,
  Submodule,
  Combined,
  OnlyIn,
  NotFound,
  NotAtEnd,
  Ambiguous,
  AnchorNotFound,
  AnchorAmbiguous,
  Overlap,
  SplitsBlock,
  NoPosition,
  Indentation,
}

/** Where a piece of the new text is copied from. */
export enum Source {
  File,
  Patch,
  /** Several added lines in a row, which still have the `+` after each LF. */
  PatchLines,
  /** The two units CR LF, of which every line ending is a slice. */
  Endings,
}

/** The sides of a refusal's comparison. */
export enum Side {
  Expected,
  Actual,
}
