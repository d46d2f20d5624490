// What the engine tells of a patch. All line numbers count from 1.

import type { EngineCode } from './codes.ts'
import type { Content } from './content.ts'

/** How loosely a hunk matched, strictest first. */
export type Tier = 'exact' | 'trailing-space' | 'space' | 'punctuation' | 'accents'

export interface HunkLine {
  /**
   * `through` stands for the lines that a range removes unquoted, and has no text. The text of
   * `cut` and `paste` is their name.
   */
  kind: 'context' | 'removed' | 'added' | 'through' | 'cut' | 'paste'
  text: string
  /** For `paste`: how many characters of indent it adds, or takes away if negative. */
  shift?: number
}

export interface CutOrPaste {
  kind: 'cut' | 'paste'
  name: string
  shift: number
  patchLine: number
}

/** The lines that a Cut names, and their offsets in the file. */
export interface CutLines {
  patchLine: number
  line: number
  count: number
  start: number
  end: number
  isUtf8: boolean
}

export interface Hunk {
  patchLine: number
  /** Outermost first. */
  anchors: string[]
  /** The old start that a range header states. */
  statedLine?: number
  isAtEndOfFile: boolean
  /**
   * Set for a replacement. The removed line is then the text to replace, once or everywhere, and
   * the added lines are the new text.
   */
  replaces?: 'text' | 'all'
  lines: HunkLine[]
}

export interface ParseOptions {
  reverse?: boolean
  isUntrimmed?: boolean
  /** The text is one operation of this kind in Codex's format, less its header. */
  bodyOf?: 'add' | 'delete' | 'update'
}

/** Where a hunk was applied. */
export interface PlacedHunk {
  patchLine: number
  /** The hunk's first old line, or the line that it was inserted before. */
  line: number
  /** How many lines of the old file the hunk covers, context included. */
  oldLines: number
  tier: Tier
  /** How many characters of indentation the first re-indented line gained, or lost if negative. */
  indentShift: number
  /**
   * The first re-indented line, as it was written. Absent if all added lines went in as the patch
   * has them.
   */
  reindented?: string
  /** The hunk matched only once blank lines were ignored. */
  forgivesBlankLines?: true
  /** The old lines fit another place too, which the hunks around this one ruled out. */
  hasTwin?: true
  /** For a range: the lines that it removes, quoted or not. */
  range?: { first: number; last: number }
  replaced?: Replaced
}

/** What a replacement did. */
export interface Replaced {
  count: number
  /** The first few. */
  lines: number[]
  /** The lines that the replacement was limited to. Absent for the whole file. */
  searched?: { first: number; last: number }
  left: LeftMatches[]
  /** How many of the matches in `left` lie inside longer words. */
  inWords: number
}

/** The matches that a replacement left for one reason. */
export interface LeftMatches {
  reason: 'in-word' | 'in-number' | 'in-character' | 'in-escape' | 'in-new-text'
  count: number
  /** The first few. */
  lines: number[]
}

export interface NumberedLine {
  line: number
  text: string
  /** The file on disk lacks this line. An earlier Update of the patch adds it, below `line`. */
  isAdded?: true
}

export interface Difference extends Omit<NumberedLine, 'text'> {
  patchLine: number
  expected: string
  /** Absent where the file has ended. */
  actual?: string
  /** `expected` is only part of the file's line. */
  isPartOfLine?: true
  /** The file's line is long, so `actual` is only the stretch around that part. */
  isStretch?: true
}

export interface Candidate extends Omit<NumberedLine, 'text'> {
  /**
   * A line above the candidate that can serve as an anchor. For an anchor's candidate, that line
   * itself.
   */
  landmark?: string
  /**
   * What tells this candidate from the others: the lines that enclose it, its first line, and those
   * on each side.
   */
  surroundings?: NumberedLine[]
}

/** An old line that is not in its place. */
export interface Stray extends Partial<Omit<NumberedLine, 'text'>> {
  /**
   * The old line's number in the patch. The file has it at `line`, or nowhere if that is absent.
   */
  patchLine: number
}

export interface EngineFacts extends Evidence {
  code: EngineCode | 'too-large' | 'not-utf8' | 'changed-meanwhile'
  /** Mending another problem may well mend this one. */
  isConsequence?: true
}

/** What is known of a problem besides its code. Long lines are cut, with `…` at the cut. */
export interface Evidence {
  path?: string
  patchLine?: number
  /** The text of the patch that is at fault. */
  quote?: string
  /** What is unsupported, which limit is passed, or what the system said. */
  detail?: string
  /** The hunk's old lines, numbered as in the patch. */
  expected?: NumberedLine[]
  /** The most similar lines of the file. */
  nearest?: NumberedLine[]
  /** The header of the block that holds `nearest`. */
  enclosing?: NumberedLine
  difference?: Difference
  /** The old lines that stand elsewhere in the file, or nowhere. */
  strays?: Stray[]
  /** The places that the hunk or its anchor fits, at most 10. */
  candidates?: Candidate[]
  /** There are more candidates than are listed. */
  hasMoreCandidates?: boolean
  /** Where the hunk's new lines already stand. */
  appliedAt?: number
  /** The matches that a replacement skipped. `inWords` of them lie inside longer words. */
  left?: LeftMatches[]
  inWords?: number
  /**
   * For `end-not-found` and `unclear-scope`: the block is `named` by the patch, its end is
   * `in-doubt`, the anchor opens `none`, or the anchor was `not-repeated` above a replacement.
   */
  block?: 'named' | 'in-doubt' | 'none' | 'not-repeated'
  /** The patch line of the hunk that this one overlaps. */
  otherPatchLine?: number
  /** The file is not UTF-8, so only its ASCII lines can be quoted. */
  isOtherEncoding?: true
  /**
   * An earlier Update changes the file. Texts are as it leaves them, and line numbers as the file
   * has them before it.
   */
  followsUpdate?: true
}

/**
 * One run of replaced lines, or one match of a replacement, with its offsets in the old content and
 * in the new.
 */
export interface Edit {
  hunk: PlacedHunk
  line: number
  removed: number
  added: number
  start: number
  end: number
  newStart: number
  newEnd: number
}

export interface HunkOptions {
  /** The file's path, whose extension tells its language. */
  path: string
  takesFirstMatch: boolean
  /** Maps the line of a pick to the content's line, or to none. By default they are the same. */
  pickedLine?: (line: number) => number | undefined
  /** The text for each Paste whose Cut has been found, by the Paste's patch line. */
  pastes?: ReadonlyMap<number, { text: Content; isUtf8: boolean; isSameFile: boolean }>
}

/** With problems, `content` has only the other hunks applied. */
export interface Outcome {
  content: Content
  /** The file has a CR without an LF, so git numbers its lines otherwise. */
  hasLoneCrs?: boolean
  hunks: PlacedHunk[]
  cuts?: CutLines[]
  /** The edits are made on request, since only a diff needs them. */
  edits(): Edit[]
  problems: EngineFacts[]
}
