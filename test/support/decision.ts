// The rules of docs/rules.md under their own names, on plain lists. The engine must agree.
// A hunk is `{ anchors, pick, range, gap, isAtEnd, lines }`: its lines have signs, and its old ones text. Lines count from 0.

import { KEYS } from './oracle.ts'

const TIERS = Object.values(KEYS)
const SPACE = Object.keys(KEYS).indexOf('space')
const LOOSEST = TIERS.length - 1
const ACROSS_BLANKS = TIERS.length

const isWorded = (line) => /[\p{L}\p{N}]/u.test(line)
const signed = ({ lines }, signs) => lines.filter((line) => signs.includes(line[0])).map((line) => line.slice(1))
const changes = (hunk) => signed(hunk, '+-').length > 0
const between = (start, end) => Array.from({ length: Math.max(end - start, 0) }, (_, index) => start + index)
const depthOf = (line) => line.search(/\S/)

class File {
  constructor(lines) {
    this.lines = lines
    this.texts = [...lines.keys()].filter((line) => lines[line].trim())
    this.textEnd = (this.texts.at(-1) ?? -1) + 1
  }

  matches(wanted, tier) {
    const key = TIERS[Math.min(tier, LOOSEST)]
    const among = tier < 0 ? [] : tier === ACROSS_BLANKS ? this.texts : [...this.lines.keys()]
    return among
      .map((_, index) => among.slice(index, index + wanted.length))
      .filter((at) => at.length === wanted.length && at.every((line, index) => key(this.lines[line]) === key(wanted[index])))
      .map((at) => ({ at, tier, start: at[0], end: at.at(-1) + 1 }))
  }

  /** Tier: what `keep` leaves of the matches at the strictest tier at which it leaves any. */
  strictest(wanted, keep) {
    const tiers = between(0, ACROSS_BLANKS + 1)
    return tiers.map((tier) => keep(this.matches(wanted, tier))).find(({ length }) => length > 0) ?? []
  }

  depth = (line) => depthOf(this.lines[line])
  nextText = (from) => this.texts.find((line) => line >= from) ?? this.lines.length
  codeAfter = (line) => this.texts.filter((other) => other > line && !/^\s*#/.test(this.lines[other]))

  /** Block: the line that ends it, or -1. */
  blockEnd(header) {
    const isDeeper = (line) => line < this.lines.length && this.depth(line) > this.depth(header)
    const opens = isDeeper(this.nextText(header + 1)) || isDeeper(this.codeAfter(header)[0])
    if (/^\s*(#|$)/.test(this.lines[header]) || !opens) return -1
    const isLabel = (line) => this.lines[header].endsWith('{') && this.lines[line].endsWith(':')
    const end = this.codeAfter(header).find((line) => !isDeeper(line) && !isLabel(line)) ?? this.lines.length
    if (this.lines[end]?.trim() !== '}' || this.depth(end) < this.depth(header)) return end
    return Math.max(this.blockEnd(end), this.nextText(end + 1))
  }
}

class Placing {
  constructor(file, hunk, previous) {
    Object.assign(this, { file, hunk, previous, old: signed(hunk, ' -'), now: signed(hunk, ' +') })
    this.number = (hunk.pick ?? hunk.range ?? hunk.gap) - 1
    this.cursor = previous?.match.end ?? 0
    this.locator = previous && !changes(previous.hunk) ? previous : undefined
    this.anchors = hunk.anchors.length > 0 ? file.matches(hunk.anchors, LOOSEST).map(({ start }) => start) : undefined
    this.floor = Math.max(this.locator?.match.start ?? 0, this.anchors?.[0] ?? 0)
    this.candidates = this.old.length > 0 ? this.findOldLines() : this.findGap()
    this.match = this.candidates.find(({ start }) => start >= this.cursor) ?? this.candidates[0]
    if (hunk.pick || hunk.isAtEnd) this.match = this.candidates.at(-1)
  }

  overhang = () => Number(/^(\+|. *})/.test(this.hunk.lines[0]))
  isIn = (header, start) => start < this.file.blockEnd(header) + this.overhang()
  isInAnchorsBlock = (line) => this.anchors?.some((anchor) => anchor <= line && line <= this.file.blockEnd(anchor))

  /** Anchor and Locator. */
  allowed = (matches, countsAll = false) =>
    matches.filter(({ start, at }) => {
      const last = start + at.length - 1
      const above = this.anchors?.filter((anchor) => anchor <= last)
      if (last < this.floor || above?.length === 0) return false
      if (!above || above.some((anchor) => this.isIn(anchor, start))) return true
      const isFirst = matches.find((other) => other.start + at.length > above.at(-1)).start === start
      return this.file.blockEnd(above.at(-1)) < 0 && (isFirst || countsAll)
    })

  findOldLines() {
    const { file, hunk, old, number } = this
    const numbered = file.strictest(old, (all) => all.filter(({ start }) => start === number))
    const covers = ({ start, end }) => start <= number && number < end
    this.isPinned = true
    if (hunk.pick) return numbered.length > 0 ? numbered : file.strictest(old, (all) => all.filter(covers))
    const endsFile = ({ end }) => end >= file.textEnd
    if (hunk.isAtEnd) return file.strictest(old, (all) => this.allowed(all, true).filter(endsFile))
    if (this.anchors && numbered[0]?.end > this.floor) return numbered
    this.isPinned = false
    const ahead = (all) => (this.allowed(all).some(({ start }) => start >= this.cursor) ? this.allowed(all) : [])
    return [file.strictest(old, ahead), file.strictest(old, this.allowed)].find(({ length }) => length > 0) ?? []
  }

  /** Only `+` lines. */
  findGap() {
    const { file, hunk } = this
    const gapAt = (start) => ({ at: [], tier: 0, start, end: start })
    this.isPinned = !this.anchors || hunk.isAtEnd || hunk.gap !== undefined
    if (!this.isPinned) return this.anchors.filter((anchor) => anchor >= this.floor).map((anchor) => gapAt(anchor + 1))
    return [gapAt(hunk.isAtEnd ? file.lines.length : (hunk.gap ?? file.lines.length))]
  }

  get isAppended() {
    return this.isPinned && this.old.length === 0 && this.match.start === this.file.lines.length
  }

  /** The outermost block that the locator opens and that the match has left. */
  get blockLeft() {
    const { locator, match, file } = this
    if (!locator || this.isPinned) return undefined
    const places = locator.isPinned ? [] : locator.candidates.map(({ start }) => start).filter((start) => start <= match.start)
    const start = Math.max(locator.match.start, ...places)
    const end = Math.min(start + locator.match.end - locator.match.start, file.lines.length)
    return between(start, end).find((header) => file.blockEnd(header) >= end && !this.isIn(header, match.start))
  }

  newLinesStand(tier, first, last) {
    return this.file.matches(this.now, tier).some(({ start }) => start >= first && start <= last)
  }
}

/** Order: from the last hunk up, each keeps the candidates that end before the latest one of the hunk after it. */
function order(placings) {
  let limit = Infinity
  for (const one of placings.toReversed()) {
    const wentBack = one.match.start < one.cursor
    const fits = ({ start }) => start > one.match.start && (wentBack || start + one.old.length <= limit)
    one.latest = (one.isPinned ? undefined : one.candidates.findLast(fits)) ?? one.match
    const named = one.candidates.find(({ start }) => start === one.number && start <= one.latest.start)
    if (named && one.latest !== one.match) Object.assign(one, { match: named, latest: named, isPinned: true })
    if (wentBack || one.latest.start < one.cursor) limit = Infinity
    else if (one.latest.start < one.file.lines.length) limit = one.latest.start
  }
  for (const one of placings.filter(({ match, latest }) => match !== latest)) {
    if (one.match.start >= one.cursor && one.previous?.match.end > one.cursor) {
      one.cursor = one.previous.match.end
      one.match = one.candidates.find(({ start }) => start >= one.cursor && start <= one.latest.start) ?? one.match
    }
    if (nearness(one)) one.latest = one.match
  }
}

function nearness({ file, previous, locator, old, match, cursor, candidates, isIn }) {
  const isCloser = !old.some(isWorded)
  if (!previous || previous.match !== previous.latest || match.start < cursor || old.length === 0) return false
  if (!isCloser && !locator) return false
  const headers = between(isCloser ? 0 : previous.match.start, cursor)
  const header = headers.filter((one) => isIn(one, match.start) && file.blockEnd(one) >= cursor).at(isCloser ? -1 : 0)
  return header !== undefined && candidates.filter(({ start }) => start >= match.start && isIn(header, start)).length === 1
}

function severalPlaces({ hunk, match, latest, candidates }) {
  return match !== latest || (hunk.pick && candidates.length > 1)
}

function doubtfulAppend({ file, hunk, old, now, anchors, previous, cursor }) {
  if (old.length > 0 || anchors || hunk.isAtEnd || hunk.gap !== undefined) return false
  return (previous && cursor < file.textEnd) || now[0].trim() === file.lines[file.nextText(0)].trim()
}

function sentAgain(one) {
  const { file, hunk, old, now, match, anchors, number } = one
  const addsWords = signed(hunk, '+').some(isWorded)
  const growth = now.length - old.length
  const tier = match.tier - (growth > 0 ? 0 : 1)
  const isNumbered = one.isPinned && !hunk.pick && number >= 0
  const mayStartAbove = !isNumbered && (old.length > 0 || match.start === file.lines.length)
  const lead = !mayStartAbove ? 0 : tier === ACROSS_BLANKS ? now.length : growth
  if (!now.some(isWorded)) return false
  if (addsWords && growth >= 0 && one.newLinesStand(tier, match.start - lead, match.start)) return true
  if (one.isPinned || old.length === 0) return false
  if (number !== match.start && one.newLinesStand(LOOSEST, number, number)) return true
  const left = one.blockLeft
  if (left !== undefined && one.newLinesStand(LOOSEST, left, file.blockEnd(left) - 1)) return true
  if (!addsWords && !(hunk.lines[0][0] === ' ' && hunk.lines.at(-1)[0] === ' ')) return false
  const last = match.start + old.length - 1
  const anchor = left === undefined && !one.isInAnchorsBlock(last) ? anchors?.findLast((line) => line <= last) : undefined
  if (anchor !== undefined && one.newLinesStand(LOOSEST, anchor, match.start - 1)) return true
  const stricter = one.allowed(file.matches(now, match.tier - (match.start < one.cursor ? 0 : 1)))
  return stricter.some(({ start }) => start < match.start || start + now.length > match.end)
}

const startsOutside = ({ file, old, match }, header) =>
  match.at.every((line, index) => file.depth(line) === depthOf(old[index])) && file.depth(match.start) <= file.depth(header)

function nearMiss(one) {
  const { file, hunk, old, match, anchors } = one
  if (one.isPinned) return false
  const strictest = anchors ? file.strictest(hunk.anchors, (all) => all).map(({ start }) => start) : []
  const above = strictest.filter((anchor) => anchor < match.end)
  const isReached = above.some((anchor) => one.isIn(anchor, match.start)) || (above.length > 0 && file.blockEnd(above.at(-1)) < 0)
  const hasLeftAnchor = anchors?.length > 1 && !isReached
  const headers = hasLeftAnchor ? strictest : one.isInAnchorsBlock(match.start) ? [] : [one.blockLeft ?? []].flat()
  const worded = [...old.keys()].filter((index) => isWorded(old[index]))
  return headers.some((header) => {
    const block = between(header, file.blockEnd(header))
    const stands = (line, index) => block.includes(line) && file.lines[line].trim() === old[index].trim()
    const counts = between(header - old.length, file.blockEnd(header)).map(
      (start) => worded.filter((at) => stands(start + at, at)).length,
    )
    return worded.length > 0 && !startsOutside(one, header) && 2 * Math.max(0, ...counts) >= worded.length
  })
}

function pastLocator(one) {
  const header = one.anchors ? undefined : one.blockLeft
  if (header === undefined || one.locator.old.length > 1) return false
  return !signed(one.hunk, ' ').some(isWorded) || (one.old.filter(isWorded).length < 2 && !startsOutside(one, header))
}

/** A hunk takes the lines that it removes, else its first. */
function offsetsTaken(hunk) {
  const old = hunk.lines.filter((line) => line[0] !== '+')
  const removed = [...old.keys()].filter((index) => old[index][0] === '-')
  return removed.length > 0 ? removed : changes(hunk) ? [0] : []
}

function rival({ file, hunk, old, match, floor }, placings) {
  if (match.tier === 0 || hunk.pick) return false
  const taken = placings.flatMap((one) => offsetsTaken(one.hunk).map((offset) => one.match.at[offset]))
  const key = TIERS[match.tier - 1]
  const acrossBlanks = (match.tier >= SPACE && match.tier < ACROSS_BLANKS ? file.matches(old, ACROSS_BLANKS) : []).filter(
    ({ at, start }) =>
      start >= floor && start !== match.start && at.every((line, index) => key(file.lines[line]) === key(old[index])),
  )
  const isFree = ({ at, end }) => end > floor && !taken.includes(at[offsetsTaken(hunk)[0]])
  return [...file.matches(old, match.tier - 1), ...acrossBlanks].some(isFree)
}

/** Under an anchor, added lines go after a block that they would split, if that ends the file. */
function splitBlockEnd({ file, old, now, match, isPinned }) {
  const next = file.nextText(match.start)
  if (old.length > 0 || isPinned || next === file.lines.length || file.depth(next) <= depthOf(now[0])) return undefined
  return file.codeAfter(match.start - 1).find((line) => file.depth(line) <= depthOf(now[0])) ?? file.lines.length
}

const splitsBlock = (one) => splitBlockEnd(one) < one.file.lines.length

const REFUSALS = { severalPlaces, doubtfulAppend, sentAgain, nearMiss, pastLocator, rival, splitsBlock }

/** For each hunk, its line or the rule that refuses it. */
export function decide(lines, hunks) {
  const file = new File(lines)
  const all = []
  for (const hunk of hunks) {
    const previous = all.findLast((one) => one.match && !one.isAppended)
    all.push(new Placing(file, hunk, previous))
  }
  const placings = all.filter(({ match }) => match)
  order(placings)
  return all.map((one) => {
    if (!one.match) return 'missed'
    const refusal = changes(one.hunk) && Object.keys(REFUSALS).find((name) => REFUSALS[name](one, placings))
    return refusal || (splitBlockEnd(one) ?? one.match.start)
  })
}
