// The numbers that cross the boundary. src/engine imports this file too, so it is plain TypeScript.

/** The engine answers with one table of integers: a tag, then that record's fields as report.ts writes them. */
export enum Tag {
  Operation,
  Hunk,
  Anchor,
  Line,
  Problem,
  Fact,
  Expected,
  Actual,
  Difference,
  Enclosing,
  Candidate,
  Table,
}

/** The fields in a row of each table. A text takes two: its address and its length. */
export enum PlaceField {
  PatchLine,
  Line,
  OldLines,
  Tier,
  Flags,
  IndentShift,
  Reindented,
  ReindentedLength,
  Count,
}

/** The file's units from `Start` up to `End` give way to the next `Length` of the added text. */
export enum EditField {
  PatchLine,
  Line,
  Removed,
  Added,
  Start,
  End,
  Length,
  /** So many of those end the line before, which had no ending. */
  Lead,
  Count,
}

/** How many units of a string are turned into bytes at a time. */
export const STAGED_UNITS = 65_536

/** Line numbers are safe to add to. */
export const MAX_LINES = 1_000_000_000

/** Placing one takes up to 4 KB. */
export const MAX_HUNKS = 200_000

/** Why the engine gives up on a whole patch or file. */
export enum Halt {
  OutOfMemory,
  TooRepetitive,
  TooManyLines,
  TooManyHunks,
  NotText,
  FileChanged,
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
  /** A `diff --git` line opens it. */
  Git = 4,
  Copy = 8,
  /** The `index` line shows that the old file, or the new one, is not empty. */
  HadText = 16,
  HasText = 32,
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
  Command,
  Irreversible,
  Unlisted,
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
  NonAscii,
}

/** The numbers that a problem may have. */
export enum Fact {
  AppliedAt,
  OtherPatchLine,
  LineCount,
  HasMoreCandidates,
  IsOtherEncoding,
}

export enum PlaceFlag {
  HasTwin = 1,
  ForgivesBlankLines = 2,
}
