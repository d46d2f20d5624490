// Words the one question for a patch. Every number in it comes from the plan.

import { clip } from '../engine/index.ts'
import { normalize, pathFrom, pathWithin } from '../patch/keys.ts'
import { harmless, reveal } from '../patch/refusal/reveal.ts'
import { type ChangedFile, countReplacements } from '../patch/report/changed-files.ts'

/**
 * So many files are named for each kind of change: of those that need the answer, and of the
 * others.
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
  /**
   * Where the patch's paths start, and the session's first directory, from which the user reads
   * them.
   */
  cwd: string | undefined
  home: string | undefined
  reasonsOfRules: Reason[]
  reasonOfModel: string | undefined
}

type Verb = 'delete' | 'overwrite' | 'move' | 'change' | 'add' | 'copy'

interface Words {
  /** In the order in which they are told: what loses data comes first. */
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

const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

const WORDS: Record<Language, Words> = {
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
    replacements: (count) => plural(count, 'replacement'),
    bytes: (count) => `${plural(count, 'byte')} not counted as lines`,
    more: (count) => ` and ${count} more`,
    asked: (actions) => `to ${actions}.`,
    others: (actions) => ` The patch will also ${actions}.`,
    totals: (files, counts) => ` In all: ${plural(files, 'file')}, ${counts}.`,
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

/** A copy's source first, and a move's destination last. */
const pathsOf = ({ change: { copyFrom, path, moveTo } }: ChangedFile): string[] =>
  [copyFrom, path, moveTo].filter((one) => one !== undefined)

const hasShortForm = ({ change: { hunks } }: ChangedFile): boolean =>
  hunks.some(({ range, replaced }) => range ?? replaced)

const sumOf = (files: ChangedFile[], count: (file: ChangedFile) => number): number =>
  files.reduce((sum, file) => sum + count(file), 0)

function listOf(items: string[], most: number, words: Words): string {
  return (
    items.slice(0, most).join(words.comma) +
    (items.length > most ? words.more(items.length - most) : '')
  )
}

function nameOf(path: string, { cwd, home, keyOf }: Question, words: Words): string {
  const quoted = (text: string): string => reveal(clip(text, PATH_WIDTH, text.length))
  const whole = pathFrom(cwd, path)
  const shown = quoted(cwd === home ? path : pathWithin(home, whole))
  const key = keyOf(path)
  return normalize(whole) !== key && key.startsWith('/')
    ? shown + words.aside(words.leadsTo(quoted(key)))
    : shown
}

function countsOf(files: ChangedFile[], words: Words): string[] {
  const replacements = sumOf(files, ({ change }) => countReplacements(change))
  const bytes = sumOf(files, ({ removedBytes = 0 }) => removedBytes)
  return [
    `+${sumOf(files, ({ added }) => added)} -${sumOf(files, ({ removed }) => removed)}`,
    ...(replacements > 0 ? [words.replacements(replacements)] : []),
    ...(bytes > 0 ? [words.bytes(bytes)] : []),
  ]
}

/** With what its short forms do, which the patch's own text does not show. */
function describeFile(file: ChangedFile, question: Question, words: Words): string {
  const names = pathsOf(file).map((path) => nameOf(path, question, words))
  const { hunks } = file.change
  const ranges = hunks.flatMap(({ range }) => (range ? words.range(range.first, range.last) : []))
  const replacements = hunks.flatMap(({ replaced }) =>
    replaced ? words.replacements(replaced.count) : [],
  )
  const details = [
    ...(ranges.length > 0 ? [words.removes(listOf(ranges, LISTED_RANGES, words))] : []),
    ...(replacements.length > 0 ? [listOf(replacements, LISTED_RANGES, words)] : []),
  ]
  return (
    names.join(words.to) + (details.length > 0 ? words.aside(details.join(words.semicolon)) : '')
  )
}

function describeActions(
  files: ChangedFile[],
  most: number,
  question: Question,
  words: Words,
): string {
  const parts = Object.entries(words.actions).flatMap(([action, verb]) => {
    const some = files.filter((file) => actionOf(file) === action)
    const listed = [...some.filter(hasShortForm), ...some.filter((file) => !hasShortForm(file))]
    const names = listed.map((file, index) =>
      index < most ? describeFile(file, question, words) : '',
    )
    return some.length > 0 ? `${verb} ${listOf(names, most, words)}` : []
  })
  return parts.join(words.semicolon)
}

export function wordQuestion(question: Question, language: Language): string {
  const words = WORDS[language]
  const { files, isAskedAbout, reasonsOfRules, reasonOfModel } = question
  const isAsked = (file: ChangedFile): boolean => pathsOf(file).some(isAskedAbout)
  const [asked, others] = files.some(isAsked)
    ? [files.filter(isAsked), files.filter((file) => !isAsked(file))]
    : [files, []]
  const reasons = [
    ...new Set(reasonsOfRules.map((reason) => harmless(clip(reason[language], REASON_WIDTH)))),
  ]
  const fileCount = new Set(
    files.map(({ change: { path, moveTo = path } }) => question.keyOf(moveTo)),
  ).size
  return [
    words.asked(describeActions(asked, LISTED.asked, question, words)),
    others.length > 0 ? words.others(describeActions(others, LISTED.other, question, words)) : '',
    words.totals(fileCount, countsOf(files, words).join(words.comma)),
    reasons.length > 0 ? words.rule(listOf(reasons, LISTED_REASONS, words)) : '',
    reasonOfModel === undefined ? '' : words.model(reasonOfModel),
  ]
    .join('')
    .trim()
}
