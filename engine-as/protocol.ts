// The numbers that cross the boundary. src/engine imports this file too, so it is plain TypeScript.

/** The engine answers with one table of integers: a tag, then that record's fields as report.ts writes them. */
export enum Tag {
  Operation,
  Hunk,
  Anchor,
  Line,
  Problem,
  Fact,
  Excerpt,
  Difference,
  Enclosing,
  Candidate,
  Table,
}

/** The fields in a row of each table. */
export const PLACE_FIELDS = 8
export const PIECE_FIELDS = 3
export const EDIT_FIELDS = 8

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
  NotAtLine,
  AboveAnchor,
  OutsideBlock,
  AlreadyApplied,
  Ambiguous,
  AnchorNotFound,
  AnchorAmbiguous,
  Overlap,
  SplitsBlock,
  SkipsBlankLine,
  NoPosition,
  AppendsAfterHunk,
  AppendsWholeFile,
  Indentation,
}

/** The numbers that a problem may have. */
export enum Fact {
  AppliedAt,
  OtherPatchLine,
  LineCount,
  HasMoreCandidates,
}

export enum PlaceFlag {
  HasTwin = 1,
  ForgivesBlankLines = 2,
}

/** Where a piece of the new text is copied from. */
export enum Source {
  File,
  Patch,
  /** Several added lines in a row, which still have the `+` after each LF. */
  PatchLines,
  /** The two units CR LF, of which every line ending is a slice. */
  Endings,
  /** The engine's memory, for a line whose indent it has translated. */
  Engine,
}

/** The sides of a refusal's comparison. */
export enum Side {
  Expected,
  Actual,
}
