// Words the one question for a patch. Every number in it comes from the plan.

import { clip } from '../engine/index.ts'
import { normalize, pathFrom, pathWithin } from '../patch/keys.ts'
import { escapeControls, reveal } from '../patch/refusal/reveal.ts'
import { type ChangedFile, countReplacements } from '../patch/report/changed-files.ts'
import { countOf } from '../patch/report/summary.ts'

/**
 * How many files are named for each kind of change: among those that need the approval, and among
 * the others.
 */
const LISTED = { asked: 8, other: 3 }
const LISTED_RANGES = 5
const LISTED_REASONS = 3
const PATH_WIDTH = 120
const REASON_WIDTH = 200

export type Language = 'en' | 'zh'
export type Reason = Record<Language, string>

export interface Question {
  files: ChangedFile[]
  /** Whether the sandbox or a rule asks about this path, as the patch spells it. */
  isAskedAbout(path: string): boolean
  /** Where a path really leads. */
  keyOf(path: string): string
  /** Where the patch's paths start. */
  cwd: string | undefined
  /** The session's first directory, from which the user reads paths. */
  home: string | undefined
  reasonsOfRules: Reason[]
  reasonOfModel: string | undefined
}

type Verb = 'delete' | 'overwrite' | 'move' | 'change' | 'add' | 'copy'

interface Phrases {
  /** The question lists them in this order, so what loses data comes first. */
  actions: Record<Verb, string>
  to: string
  comma: string
  semicolon: string
  aside(text: string): string
  leadsTo(path: string): string
  removes(ranges: string): string
  range(first: number, last: number): string
  replacements(count: number): string
  bytes(count: number): string
  more(count: number): string
  asked(actions: string): string
  others(actions: string): string
  totals(files: number, counts: string): string
  rule(reason: string): string
  model(reason: string): string
}

const PHRASES: Record<Language, Phrases> = {
  en: {
    actions: {
      delete: 'delete',
      overwrite: 'overwrite',
      move: 'move',
      change: 'change',
      add: 'add',
      copy: 'copy',
    },
    to: ' to ',
    comma: ', ',
    semicolon: '; ',
    aside: (text) => ` (${text})`,
    leadsTo: (path) => `which is ${path}`,
    removes: (ranges) => `removes lines ${ranges}`,
    range: (first, last) => `${first} to ${last}`,
    replacements: (count) => countOf(count, 'replacement'),
    bytes: (count) => `${countOf(count, 'byte')} not counted as lines`,
    more: (count) => ` and ${count} more`,
    asked: (actions) => `to ${actions}.`,
    others: (actions) => ` The patch will also ${actions}.`,
    totals: (files, counts) => ` In all: ${countOf(files, 'file')}, ${counts}.`,
    rule: (reason) => ` A rule asks: ${reason}`,
    model: (reason) => ` The model's reason: ${reason}`,
  },
  zh: {
    actions: {
      delete: '删除',
      overwrite: '覆盖',
      move: '移动',
      change: '修改',
      add: '新建',
      copy: '复制',
    },
    to: ' 到 ',
    comma: '、',
    semicolon: '；',
    aside: (text) => `（${text}）`,
    leadsTo: (path) => `即 ${path}`,
    removes: (ranges) => `删除第 ${ranges} 行`,
    range: (first, last) => `${first} 至 ${last}`,
    replacements: (count) => `${count} 处替换`,
    bytes: (count) => `另有 ${count} 字节未按行计`,
    more: (count) => ` 及另外 ${count} 个`,
    asked: (actions) => `${actions}。`,
    others: (actions) => `该补丁还会${actions}。`,
    totals: (files, counts) => `合计：${files} 个文件，${counts}。`,
    rule: (reason) => `规则要求确认：${reason} `,
    model: (reason) => `模型给出的理由：${reason}`,
  },
}

function actionOf({ change: { kind, overwrites, isReplaced, copyFrom } }: ChangedFile): Verb {
  if (kind === 'delete') return isReplaced ? 'overwrite' : 'delete'
  if (kind !== 'add') return kind === 'move' ? 'move' : 'change'
  if (overwrites) return 'overwrite'
  return copyFrom === undefined ? 'add' : 'copy'
}

/** A change's paths: a copy's source first, and a move's destination last. */
const pathsOf = ({ change: { copyFrom, path, moveTo } }: ChangedFile): string[] =>
  [copyFrom, path, moveTo].filter((one) => one !== undefined)

const hasShortForm = ({ change: { hunks } }: ChangedFile): boolean =>
  hunks.some(({ range, replaced }) => range ?? replaced)

const sumOf = (files: ChangedFile[], count: (file: ChangedFile) => number): number =>
  files.reduce((sum, file) => sum + count(file), 0)

function listOf(items: string[], most: number, phrases: Phrases): string {
  return (
    items.slice(0, most).join(phrases.comma) +
    (items.length > most ? phrases.more(items.length - most) : '')
  )
}

function nameOf(path: string, { cwd, home, keyOf }: Question, phrases: Phrases): string {
  const quoted = (text: string): string => reveal(clip(text, PATH_WIDTH, text.length))
  const whole = pathFrom(cwd, path)
  const shown = quoted(cwd === home ? path : pathWithin(home, whole))
  const key = keyOf(path)
  return normalize(whole) !== key && key.startsWith('/')
    ? shown + phrases.aside(phrases.leadsTo(quoted(key)))
    : shown
}

function countsOf(files: ChangedFile[], phrases: Phrases): string[] {
  const replacements = sumOf(files, ({ change }) => countReplacements(change))
  const bytes = sumOf(files, ({ removedBytes = 0 }) => removedBytes)
  return [
    `+${sumOf(files, ({ added }) => added)} -${sumOf(files, ({ removed }) => removed)}`,
    ...(replacements > 0 ? [phrases.replacements(replacements)] : []),
    ...(bytes > 0 ? [phrases.bytes(bytes)] : []),
  ]
}

/** Names a file, and says what its short forms do, which the patch's own text does not show. */
function describeFile(file: ChangedFile, question: Question, phrases: Phrases): string {
  const names = pathsOf(file).map((path) => nameOf(path, question, phrases))
  const { hunks } = file.change
  const ranges = hunks.flatMap(({ range }) => (range ? phrases.range(range.first, range.last) : []))
  const replacements = hunks.flatMap(({ replaced }) =>
    replaced ? phrases.replacements(replaced.count) : [],
  )
  const details = [
    ...(ranges.length > 0 ? [phrases.removes(listOf(ranges, LISTED_RANGES, phrases))] : []),
    ...(replacements.length > 0 ? [listOf(replacements, LISTED_RANGES, phrases)] : []),
  ]
  return (
    names.join(phrases.to) +
    (details.length > 0 ? phrases.aside(details.join(phrases.semicolon)) : '')
  )
}

function describeActions(
  files: ChangedFile[],
  most: number,
  question: Question,
  phrases: Phrases,
): string {
  const parts = Object.entries(phrases.actions).flatMap(([action, verb]) => {
    const some = files.filter((file) => actionOf(file) === action)
    const listed = [...some.filter(hasShortForm), ...some.filter((file) => !hasShortForm(file))]
    const names = listed.map((file, index) =>
      index < most ? describeFile(file, question, phrases) : '',
    )
    return some.length > 0 ? `${verb} ${listOf(names, most, phrases)}` : []
  })
  return parts.join(phrases.semicolon)
}

export function wordQuestion(question: Question, language: Language): string {
  const phrases = PHRASES[language]
  const { files, isAskedAbout, reasonsOfRules, reasonOfModel } = question
  const isAsked = (file: ChangedFile): boolean => pathsOf(file).some(isAskedAbout)
  const [asked, others] = files.some(isAsked)
    ? [files.filter(isAsked), files.filter((file) => !isAsked(file))]
    : [files, []]
  const reasons = [
    ...new Set(
      reasonsOfRules.map((reason) => escapeControls(clip(reason[language], REASON_WIDTH))),
    ),
  ]
  const fileCount = new Set(
    files.map(({ change: { path, moveTo = path } }) => question.keyOf(moveTo)),
  ).size
  return [
    phrases.asked(describeActions(asked, LISTED.asked, question, phrases)),
    others.length > 0
      ? phrases.others(describeActions(others, LISTED.other, question, phrases))
      : '',
    phrases.totals(fileCount, countsOf(files, phrases).join(phrases.comma)),
    reasons.length > 0 ? phrases.rule(listOf(reasons, LISTED_REASONS, phrases)) : '',
    reasonOfModel === undefined ? '' : phrases.model(reasonOfModel),
  ]
    .join('')
    .trim()
}
