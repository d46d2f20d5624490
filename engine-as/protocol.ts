// The numbers that cross the boundary. src/engine imports this file too, so it is plain TypeScript.

/**
 * The engine answers with a list of records. Each comment says what a record's line, value and text
 * are.
 */
export enum Tag {
  /**
   * Line: its patch line. Value: its header's number. Its anchors, lines and any end marker follow.
   */
  Hunk,
  Anchor,
  /** For a replacement, the value is its `Form`. */
  Form,
  /**
   * Value: a `LineKind`. For a Cut or a Paste the text is the name, and a Paste's line is its
   * shift.
   */
  Line,
  EndMarker,
  /**
   * Line: the patch line. Value: a `Code`. Text: what is at fault. The tags from here to
   * `Candidate` are its details.
   */
  Problem,
  /** Value: a `Fact`. Line: that fact's number. */
  Fact,
  /**
   * Value: a `SkipReason`. Start: how many matches a replacement skipped. Their first lines follow.
   */
  Skipped,
  SkippedLine,
  /** An old line of the hunk: its patch line and its text. */
  Expected,
  /**
   * A line of the file, and its offsets. If those cover only part of it, the value has `Clipped`
   * flags.
   */
  Actual,
  /** The first line of the file that differs. Value: the index of the expected line. */
  Difference,
  /**
   * An expected line that is not in its place. Line: its patch line. Value: where the file has it,
   * or NOWHERE.
   */
  Misplaced,
  /** A line of the file whose block holds the excerpt or the candidate, and its offsets. */
  Enclosing,
  /**
   * A line of the file where the hunk could go. Its own `Enclosing` and `Actual` records follow.
   */
  Candidate,
  /**
   * Value: how many integers follow, as rows of fields. JavaScript reads those faster than records.
   */
  Table,
  /**
   * Line: a replacement's patch line. Start and end: the lines that it searched. Value: 1 if that
   * is the whole file. Its `Skipped` records follow.
   */
  Replaced,
  /** The text that the edits add. The value is 1 if the file has a lone CR. */
  Added,
}

export enum RecordField {
  Tag,
  Line,
  Value,
  /** Addresses in the engine's memory, or offsets in the file. */
  Start,
  End,
  Count,
}

/** The fields in a row of each table. A text takes two, as in a record. */
export enum OperationField {
  Kind,
  Flags,
  PatchLine,
  Hunks,
  FirstBareLine,
  Commit,
  OldMode,
  NewMode,
  BodyLines,
  Body,
  NewName = Body + 2,
  OldName = NewName + 2,
  GitNames = OldName + 2,
  From = GitNames + 2,
  To = From + 2,
  Count = To + 2,
}

export enum PlaceField {
  PatchLine,
  Line,
  OldLines,
  Tier,
  Flags,
  IndentShift,
  /** The lines that a range removes. */
  RangeStart,
  RangeLength,
  Reindented,
  Count = Reindented + 2,
}

/**
 * An edit replaces the file's units from `Start` up to `End` with the next `Length` units of the
 * added text.
 */
export enum EditField {
  PatchLine,
  Line,
  Removed,
  Added,
  Start,
  End,
  Length,
  /** How many of the added units are an ending for the line before, which had none. */
  AddedEnding,
  Count,
}

/** A Cut's lines, and their offsets in the file. */
export enum CutField {
  PatchLine,
  Line,
  Lines,
  Start,
  End,
  IsUtf8,
  Count,
}

/** A Cut or a Paste, as the patch has it. */
export enum MarkerField {
  Operation,
  PatchLine,
  Kind,
  Shift,
  Name,
  Count = Name + 2,
}

/** The largest shift of a Paste, in characters. */
export const MAX_SHIFT = 200

/** How many units of a string are turned into bytes at a time. */
export const STAGED_UNITS = 65_536

/** Small enough that the sum of two line numbers fits in 32 bits. */
export const MAX_LINES = 1_000_000_000

/** Placing one hunk takes up to 4 KB of memory. */
export const MAX_HUNKS = 200_000

/** The most matches for the replacements of one Update. Each takes about 360 bytes. */
export const MAX_MATCHES = 2_000_000

/** Why the engine gives up on a whole patch or file. */
export enum Halt {
  OutOfMemory,
  TooRepetitive,
  TooManyLines,
  TooManyHunks,
  TooManyMatches,
  TooMuchSearching,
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
  /** A `diff --git` line opens the operation. */
  Git = 4,
  Copy = 8,
  /** The `index` line shows that the old file, or the new one, is not empty. */
  HadText = 16,
  HasText = 32,
  StartsFromNothing = 64,
  ChangesLines = 128,
  HasRange = 256,
  AddsByPaste = 512,
}

export enum LineKind {
  Context,
  Removed,
  Added,
  /** `*** Through`, which stands for the lines that a range removes unquoted. */
  Through,
  /** `Cut` and `Paste` occur only in reports. A hunk keeps them apart from its lines. */
  Cut,
  Paste,
}

export enum Form {
  Lines,
  ReplaceText,
  ReplaceAll,
}

/** Which ends of a reported line are left out. */
export enum Clipped {
  Start = 1,
  End = 2,
}

/** Strictest first. Lines that are equal at one tier are equal at all later ones. */
export enum Tier {
  Exact,
  TrailingSpace,
  Space,
  Punctuation,
  Accents,
}

/** A problem's code is its name here in kebab case, unless src/engine/codes.ts gives another. */
export enum Code {
  NoBegin,
  NoEnd,
  EmptyPatch,
  UnexpectedLine,
  NoPath,
  NoHunks,
  EmptyHunk,
  BadRange,
  BadReplacement,
  MoveAfterHunk,
  BadCut,
  CutHeaderInDoubt,
  BadPaste,
  CutOff,
  Binary,
  Command,
  Irreversible,
  ShortForm,
  Unlisted,
  Symlink,
  Submodule,
  Combined,
  OnlyIn,
  NotFound,
  TextNotFound,
  NotAtEnd,
  NotAtEdge,
  NotAtLine,
  AboveAnchor,
  OutsideBlock,
  AnchorNotFound,
  AlreadyApplied,
  Ambiguous,
  MayBeApplied,
  AnchorAmbiguous,
  EndNotFound,
  EndPastNamedBlock,
  EndInDoubt,
  EndAmbiguous,
  TextAmbiguous,
  TextMayBeRenamed,
  TextInCharacter,
  TextInNewText,
  ScopeNotRepeated,
  ScopeOpensNoBlock,
  ScopeInDoubt,
  Overlap,
  SplitsBlock,
  SkipsBlankLine,
  NoPosition,
  AppendsAfterHunk,
  AppendsWholeFile,
  Indentation,
  Typography,
  NonAscii,
  CutMisindented,
  PastePastMargin,
  PasteEncoding,
}

/** The numbers that a problem may have. */
export enum Fact {
  AppliedAt,
  OtherPatchLine,
  LineCount,
  HasMoreCandidates,
  IsOtherEncoding,
  IsConsequence,
}

export enum PlaceFlag {
  HasTwin = 1,
  ForgivesBlankLines = 2,
}

/**
 * Why a replacement skips a match of its text: it would split one of these, or lies in the new
 * text.
 */
export enum SkipReason {
  InWord,
  InNumber,
  InCharacter,
  InEscape,
  InNewText,
}

/** How many lines are listed of the matches that a replacement changes, or skips for one reason. */
export const LISTED_LINES = 6

/** What a language has that bears on where a block ends. */
export enum Syntax {
  HashComments = 1,
  /** Line comments and block comments as in C. */
  SlashComments = 2,
  DashComments = 4,
  /** A line that starts with `#` has no depth. */
  Preprocessor = 8,
  /** All brackets outside strings and comments pair up, so they can be counted. */
  Brackets = 16,
  /** No line closes a block, as in Python. */
  Offside = 32,
  /** `else` and its like go on with the block above. */
  Clauses = 64,
  /** A backslash at the end of a line continues it. */
  Continuations = 128,
  TripleQuotes = 256,
  Backticks = 512,
  /** A string in plain quotes may span lines. */
  LongQuotes = 1024,
  /** Raw strings as in Rust, C++ and C#. */
  RawStrings = 2048,
  /** An apostrophe opens one character, or nothing. */
  CharacterLiterals = 4096,
  Heredocs = 8192,
  /** Apostrophes know no escapes. */
  Shell = 16384,
  /** Templates and regular expressions. */
  JavaScript = 32768,
  /** Strings and comments in double square brackets. */
  Lua = 65536,
  /** Elements, and comments as in HTML. */
  Markup = 131072,
  /** Headings and fences. */
  Markdown = 262144,
  /** `[name]`, and comments after `;`. */
  Sections = 524288,
  /** A list may stand at its key's own depth, as in YAML. */
  FlushLists = 1048576,
  /** A backslash starts a command, as in TeX, where `\nu` is no escape. */
  Commands = 2097152,
  /** Conditions such as `ifdef` have no depth. */
  Make = 4194304,
  /** A name may hold hyphens, and a header may be a list of selectors. */
  Css = 8388608,
  /** A comment from `=begin` to `=end`. */
  Ruby = 16777216,
}
