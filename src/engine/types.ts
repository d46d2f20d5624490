// What the engine tells of a patch. All line numbers count from 1.

import type { Code } from '../../engine-as/protocol.ts'
import type { Content } from './content.ts'

/** How loosely a hunk matched, strictest first. */
export type Tier = 'exact' | 'trailing-space' | 'space' | 'punctuation' | 'accents'

export interface HunkLine {
  /**
   * `through` stands for the lines that a range removes unquoted, and has no text. That of `cut`
   * and `paste` is their name.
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
   * Its removed line is a text to replace once or everywhere, and its added lines are the new text.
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
  /** Its first old line, or the line that it was inserted before. */
  line: number
  /** How many lines of the old file it covers, context included. */
  oldLines: number
  tier: Tier
  /**
   * How many characters of indentation the first of its re-indented lines gained, or lost if
   * negative.
   */
  indentShift: number
  /**
   * That line, as it was written to the file. Absent if all added lines went in as the patch has
   * them.
   */
  reindented?: string
  /** The file has other blank lines among its old lines than it quotes. */
  forgivesBlankLines?: true
  /** Its old lines fit another place too, which the hunks around it ruled out. */
  hasTwin?: true
  /** The lines that its `*** Through` and the removed lines around that take. */
  range?: { first: number; last: number }
  replaced?: Replaced
}

/** What a replacement did. */
export interface Replaced {
  count: number
  /** The first few. */
  lines: number[]
  /** The lines that it was limited to. Absent for the whole file. */
  searched?: { first: number; last: number }
  left: LeftMatches[]
  /** How many of those lie inside longer words. */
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
  /** An earlier Update of the same patch adds it, below `line`. */
  isAdded?: true
}

export interface Difference extends Omit<NumberedLine, 'text'> {
  patchLine: number
  expected: string
  /** Absent where the file has ended. */
  actual?: string
  /** `expected` is only part of that line. */
  isPartOfLine?: true
  /** That line is long, so `actual` is only the stretch around the part. */
  isStretch?: true
}

export interface Candidate extends Omit<NumberedLine, 'text'> {
  /** A line above it that can serve as an anchor. For an anchor's candidate, that line itself. */
  landmark?: string
  /**
   * For one of several places: the lines that enclose it, its first line, and those on each side.
   */
  surroundings?: NumberedLine[]
}

/** An old line that is not in its place. */
export interface Stray extends Partial<Omit<NumberedLine, 'text'>> {
  /** The file has it at `line`, or else nowhere. */
  patchLine: number
}

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${Lowercase<First>}${Rest extends Uncapitalize<Rest> ? '' : '-'}${Kebab<Rest>}`
  : ''

/** The engine's reasons that share a code, and tell themselves apart by a detail. */
type DetailedName =
  | 'NoEnd'
  | 'Binary'
  | 'Unlisted'
  | 'Symlink'
  | 'Submodule'
  | 'Combined'
  | 'OnlyIn'
  | 'MayBeApplied'
  | 'ShortForm'
  | 'AppendsAfterHunk'
  | 'AppendsWholeFile'
  | 'EndPastNamedBlock'
  | 'EndInDoubt'
  | 'TextMayBeRenamed'
  | 'ScopeNotRepeated'
  | 'ScopeOpensNoBlock'
  | 'ScopeInDoubt'
  | 'CutHeaderInDoubt'
  | 'CutMisindented'
  | 'PastePastMargin'
  | 'PasteEncoding'

export interface EngineFacts extends Evidence {
  code:
    | Kebab<Exclude<keyof typeof Code, DetailedName>>
    | 'unsupported'
    | 'unclear-append'
    | 'unclear-scope'
    | 'too-large'
    | 'not-utf8'
    | 'changed-meanwhile'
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
  /** The line whose block holds them. */
  enclosing?: NumberedLine
  difference?: Difference
  strays?: Stray[]
  candidates?: Candidate[]
  /** There are more candidates than are listed. */
  hasMoreCandidates?: boolean
  /** Where the hunk's new lines already stand. */
  appliedAt?: number
  /**
   * Where a replacement's text stands without counting, and how often that is inside a longer word.
   */
  left?: LeftMatches[]
  inWords?: number
  /** For `end-not-found` and `unclear-scope`: what is known of the block. */
  block?: 'named' | 'in-doubt' | 'none' | 'not-repeated'
  /** The hunk that this one overlaps. */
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
 * One run of replaced lines or, of a replacement, a part of one line, with its offsets in the old
 * content and in the new.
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
  /** Its extension tells the file's language. */
  path: string
  takesFirstMatch: boolean
  /** The line of the text that `@@ -LINE` means, if any. By default, that very line. */
  pickedLine?: (line: number) => number | undefined
  /** By its patch line, the text for each Paste whose Cut has been found. */
  pastes?: ReadonlyMap<number, { text: Content; isUtf8: boolean; isSameFile: boolean }>
}

/** With problems, `content` has only the other hunks applied. */
export interface Outcome {
  content: Content
  /** Git would then number its lines otherwise. */
  hasLoneCrs?: boolean
  hunks: PlacedHunk[]
  cuts?: CutLines[]
  /** Only a diff needs them, so they are made on request. */
  edits(): Edit[]
  problems: EngineFacts[]
}
