// Words a refusal for a model: every problem, with as much evidence as fits.

import {
  bytesOf,
  clip,
  clipPair,
  type Difference,
  type NumberedLine,
  type Stray,
} from '../../engine/index.ts'
import { NOTHING_CHANGED } from '../names.ts'
import type { Problem } from './problem.ts'
import { escapeControls, lookalikeNote, reveal } from './reveal.ts'
import { numberOf } from './sentences.ts'

/** Under 8 KB, with room for what a front end adds. */
const MAX_BYTES = 7500
const PATH_WIDTH = 200
const LISTED_PATCH_LINES = 60

const OTHERS_FIT =
  'The other hunks and operations fit. Send them again unchanged, in one patch with what you mend.'

const FOLLOWS_UPDATE =
  '  The text is as the earlier Update leaves it. The numbers are those on disk, and "5+" is a line that it adds below line 5.'

/** What a failed patch could not put back. */
export interface Leftover {
  path: string
  /**
   * `temporary` is a file of ours that could not be removed. `journal` is the journal of an undo
   * that failed, which the next patch in the folder finishes.
   */
  state:
    | 'patched'
    | 'remoded'
    | 'created'
    | 'moved'
    | 'edited-by-other'
    | 'unknown'
    | 'temporary'
    | 'journal'
  /** Where a moved file is now, or where one whose state is unknown may be. */
  location?: string
  /** A file that holds the text from before the patch. */
  oldText?: string
}

interface DetailLevel {
  /** Lines shown on each side of the first difference. */
  radius: number
  width: number
  /** The model must copy the line that differs, so that is the last to be cut. */
  cutsDifference?: true
}

/** Ever less detail. The first level at which all problems fit is taken. */
const DETAIL_LEVELS: DetailLevel[] = [
  { radius: 200, width: 2000 },
  { radius: 200, width: 200 },
  { radius: 10, width: 200 },
  { radius: 3, width: 120 },
  { radius: 3, width: 120, cutsDifference: true },
  { radius: 1, width: 120, cutsDifference: true },
  { radius: 0, width: 100, cutsDifference: true },
]

const QUOTE_WIDTH = 200

function numbered(lines: NumberedLine[], widthOf: (line: NumberedLine) => number): string[] {
  const digits = Math.max(...lines.map((one) => numberOf(one).length))
  return lines.map((one) => `    ${numberOf(one).padStart(digits)}|${clip(one.text, widthOf(one))}`)
}

const describeStray = ({ patchLine, line, isAdded }: Stray): string =>
  `  Patch line ${patchLine} is ${line === undefined ? 'nowhere in the file' : `at file line ${numberOf({ line, isAdded })}`}.`

function describeDifference(
  { patchLine, expected, actual, isPartOfLine, ...place }: Difference,
  width: number,
): string[] {
  const [left, right] = isPartOfLine
    ? [clip(expected, width), clip(actual!, width)]
    : clipPair(expected, actual ?? '', width)
  const labels = [`patch line ${patchLine}:`, `file line ${numberOf(place)}:`]
  const [mine, theirs] = labels.map((label) =>
    label.padEnd(Math.max(labels[0]!.length, labels[1]!.length)),
  )
  return [
    '  First difference:',
    `    ${mine} ${reveal(left)}`,
    `    ${theirs} ${actual === undefined ? 'past the end of the file' : reveal(right)}`,
    ...(isPartOfLine ? [] : lookalikeNote(left, right)),
  ]
}

function titleOf({ code, block, difference, enclosing }: Problem, width: number): string {
  if (block === 'in-doubt') return 'The block goes on at least to here:'
  if (code === 'splits-block' || code === 'end-not-found') return 'The block ends here:'
  const where = enclosing
    ? `under ${reveal(clip(enclosing.text.trim(), Math.min(width, QUOTE_WIDTH)))} (line ${numberOf(enclosing)})`
    : undefined
  if (difference && code !== 'not-at-end')
    return `The most similar place ${where ? `is ${where}` : 'in the file'}:`
  return `The file has${where ? `, ${where}` : ''}:`
}

function describeNearest(
  problem: Problem,
  { radius, width, cutsDifference }: DetailLevel,
): string[] {
  const { nearest = [], difference } = problem
  const differing = nearest.findIndex(({ line }) => difference && line >= difference.line)
  const centre = differing < 0 && difference ? nearest.length : Math.max(differing, 0)
  const shown = nearest.slice(Math.max(centre - radius, 0), centre + radius + 1)
  if (radius === 0 || shown.length === 0) return []
  const widthOf = (line: NumberedLine): number =>
    difference && line === nearest[differing] && !cutsDifference ? Infinity : width
  return [`  ${titleOf(problem, width)}`, ...numbered(shown, widthOf)]
}

function describeCandidates(
  { code, candidates = [] }: Problem,
  { radius, width }: DetailLevel,
): string[] {
  if (radius === 0) return []
  const short = Math.min(width, QUOTE_WIDTH)
  return candidates.flatMap(({ landmark, surroundings = [], ...place }) => {
    const lines = radius > 1 ? numbered(surroundings, () => short) : []
    const title = landmark
      ? `${code === 'anchor-ambiguous' ? '' : ' is under'}: ${clip(landmark, short)}`
      : ':'
    if (code.startsWith('text-') || code === 'unclear-scope')
      return numbered(surroundings, () => width)
    return landmark || lines.length > 0 ? [`  Line ${numberOf(place)}${title}`, ...lines] : []
  })
}

function describe(problem: Problem, detail: DetailLevel): string {
  const { path, patchLine, message, difference, expected } = problem
  const place = [
    path !== undefined && clip(path, PATH_WIDTH),
    patchLine && `patch line ${patchLine}`,
  ]
    .filter(Boolean)
    .join(', ')
  const wanted =
    problem.code === 'not-found' && !difference && !problem.candidates && expected
      ? [
          `  Nothing like its first old line was found: ${reveal(clip(expected[0]!.text, detail.width))}`,
        ]
      : []
  return [
    place ? `${place}: ${message}` : message.charAt(0).toUpperCase() + message.slice(1),
    ...(problem.followsUpdate && (problem.nearest ?? problem.candidates) ? [FOLLOWS_UPDATE] : []),
    ...wanted,
    ...describeNearest(problem, detail),
    ...(difference ? describeDifference(difference, Math.min(detail.width, QUOTE_WIDTH)) : []),
    ...(detail.radius > 0 ? (problem.strays ?? []).map(describeStray) : []),
    ...describeCandidates(problem, detail),
  ]
    .map(escapeControls)
    .join('\n')
}

/** The texts of as many items as fit. */
function fitting<T>(items: T[], word: (item: T) => string, bytes: number): string[] {
  const texts: string[] = []
  for (const item of items) {
    const text = word(item)
    if ((bytes -= bytesOf(text).length + 2) < 0) break
    texts.push(text)
  }
  return texts
}

function describeAll(problems: Problem[], bytes: number): string[] {
  for (const detail of DETAIL_LEVELS) {
    const texts = fitting(problems, (problem) => describe(problem, detail), bytes)
    if (texts.length === problems.length) return texts
  }
  const texts = fitting(
    problems,
    (problem) => describe(problem, DETAIL_LEVELS.at(-1)!),
    bytes - LISTED_PATCH_LINES * 12,
  )
  const rest = problems.slice(texts.length)
  const lines = rest.slice(0, LISTED_PATCH_LINES).flatMap(({ patchLine }) => patchLine ?? [])
  return [
    ...texts,
    `${rest.length} more problems${lines.length > 0 ? `, at patch lines ${lines.join(', ')}${rest.length > lines.length ? ', …' : ''}` : ''}.`,
  ]
}

const STATES: Record<Leftover['state'], string> = {
  patched: 'holds the patched text',
  remoded: 'may still have the mode that the patch gave it',
  created: 'was created by this patch and is still there',
  moved: 'is now at',
  'edited-by-other': 'was patched, then changed by someone else; their version was left as it is',
  unknown: 'unknown: it may be as before or as patched',
  temporary: 'is a temporary file that could not be removed; delete it',
  journal: 'holds the old texts; the next patch in this folder will put them back',
}

export function describeLeftover({ path, state, location, oldText }: Leftover): string {
  const where = location ? `${state === 'unknown' ? ', or at' : ''} ${location}` : ''
  return `${clip(path, PATH_WIDTH)}: ${STATES[state]}${where}${oldText ? `; its old text is in ${oldText}` : ''}`
}

function describeLeftovers(leftovers: Leftover[]): string[] {
  const lines = fitting(
    leftovers,
    (leftover) => escapeControls(`  ${describeLeftover(leftover)}`),
    MAX_BYTES - 1500,
  )
  return lines.length < leftovers.length
    ? [
        ...lines,
        `  and ${leftovers.length - lines.length} more files of this patch: check them all`,
      ]
    : lines
}

export function formatRefusal(
  problems: Problem[],
  leftovers: Leftover[],
  othersFit: boolean,
  notes: string[],
): string {
  const opening =
    leftovers.length === 0
      ? NOTHING_CHANGED
      : [
          'The patch failed and could not be wholly undone. All files are as before, except:',
          ...describeLeftovers(leftovers),
        ].join('\n')
  const head = [opening, ...notes.map((note) => escapeControls(`Note: ${note}.`))].join('\n')
  return [
    head,
    ...describeAll(problems, MAX_BYTES - bytesOf(head).length),
    ...(othersFit ? [OTHERS_FIT] : []),
  ].join('\n\n')
}
