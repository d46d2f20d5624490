// The placing decision of docs/patch-format.md, with every list written out. The engine must agree.
// A hunk is `{ anchors, pick, lines }`. Its lines have signs, and its old ones text. Lines count from 0.

import { KEYS } from './oracle.ts'

const TIERS = Object.values(KEYS)
const SPACE = Object.keys(KEYS).indexOf('space')
const LOOSEST = TIERS.length - 1
const ACROSS_BLANKS = TIERS.length

const isWorded = (line) => /[\p{L}\p{N}]/u.test(line)
const signed = ({ lines }, signs) => lines.filter((line) => signs.includes(line[0])).map((line) => line.slice(1))
const changes = (hunk) => signed(hunk, '+-').length > 0
const range = (start, end) => Array.from({ length: Math.max(end - start, 0) }, (_, index) => start + index)

class File {
  constructor(lines) {
    this.lines = lines
    this.texts = [...lines.keys()].filter((line) => lines[line].trim())
  }

  /** Each match is the list of its lines. */
  matches(wanted, looseness) {
    const key = TIERS[Math.min(looseness, LOOSEST)]
    const among = looseness === ACROSS_BLANKS ? this.texts : [...this.lines.keys()]
    return among
      .map((_, index) => among.slice(index, index + wanted.length))
      .filter(
        (match) => match.length === wanted.length && match.every((line, index) => key(this.lines[line]) === key(wanted[index])),
      )
  }

  depth = (line) => this.lines[line].search(/\S/)
  codeAfter = (line) => this.texts.filter((other) => other > line && !/^\s*#/.test(this.lines[other]))

  /** The line that ends the block, or -1. */
  blockEnd(header) {
    const isDeeper = (line) => line !== undefined && this.depth(line) > this.depth(header)
    const next = this.texts.find((line) => line > header)
    if (/^\s*(#|$)/.test(this.lines[header]) || !(isDeeper(next) || isDeeper(this.codeAfter(header)[0]))) return -1
    const isLabel = (line) => this.lines[header].endsWith('{') && this.lines[line].endsWith(':')
    const end = this.codeAfter(header).find((line) => !isDeeper(line) && !isLabel(line)) ?? this.lines.length
    if (this.lines[end]?.trim() !== '}' || this.depth(end) < this.depth(header)) return end
    return Math.max(this.blockEnd(end), this.texts.find((line) => line > end) ?? this.lines.length)
  }
}

/** On the line that ends a block, only a hunk that adds above it or starts with a closing line is in it. */
const isIn = (file, { lines }, start, header) => start < file.blockEnd(header) + (/^(\+|. *})/.test(lines[0]) ? 1 : 0)

/** The starts, of matches that are `length` long, that an anchor's places and a locator leave. */
function allowed(file, starts, length, { places, floor, hunk }) {
  return starts.filter((start) => {
    const above = places?.filter((place) => place < start + length)
    if (start + length <= floor || above?.length === 0) return false
    if (!above || above.some((place) => isIn(file, hunk, start, place))) return true
    return file.blockEnd(above.at(-1)) < 0 && starts.find((other) => other + length > above.at(-1)) === start
  })
}

function gather(file, hunk, previous) {
  const old = signed(hunk, ' -')
  const cursor = previous?.end ?? 0
  const locator = previous && !changes(previous.hunk) ? previous : undefined
  const places = hunk.anchors.length > 0 ? file.matches(hunk.anchors, LOOSEST).flat() : undefined
  const bounds = { hunk, places, floor: Math.max(locator?.line ?? 0, places?.[0] ?? 0) }
  for (const from of [cursor, 0]) {
    for (const looseness of range(0, ACROSS_BLANKS + 1)) {
      const matches = file.matches(old, looseness)
      const starts = matches.map(([start]) => start)
      const candidates = hunk.pick ? starts.filter((start) => start === hunk.pick - 1) : allowed(file, starts, old.length, bounds)
      const line = candidates.find((start) => hunk.pick || start >= from)
      const match = matches[starts.indexOf(line)]
      if (match) return { old, previous, cursor, locator, ...bounds, looseness, candidates, line, match, end: match.at(-1) + 1 }
    }
  }
  return undefined
}

function isNear(file, { hunk, previous, locator, old, line, cursor, candidates }) {
  const isCloser = !old.some(isWorded)
  if (!previous?.isSettled || line < cursor || !(isCloser || locator)) return false
  const headers = range(isCloser ? 0 : previous.line, cursor)
  const around = headers.filter((one) => isIn(file, hunk, line, one) && file.blockEnd(one) >= cursor)
  const header = around.at(isCloser ? -1 : 0)
  return header !== undefined && candidates.filter((start) => start >= line && isIn(file, hunk, start, header)).length === 1
}

/** The outermost block that the locator opens and that the hunk has left. */
function blockLeft(file, { locator, line, hunk }) {
  if (!locator || hunk.pick) return undefined
  const start = Math.max(locator.line, ...locator.candidates.filter((one) => one <= line))
  const end = Math.min(start + locator.end - locator.line, file.lines.length)
  return range(start, end).find((header) => file.blockEnd(header) >= end && !isIn(file, hunk, line, header))
}

function wasApplied(file, reading) {
  const { hunk, old, line, end, looseness, places } = reading
  const now = signed(hunk, ' +')
  const stands = (tier, first, last) => tier >= 0 && file.matches(now, tier).some(([start]) => start >= first && start <= last)
  const addsWords = signed(hunk, '+').some(isWorded)
  const growth = now.length - old.length
  const tier = looseness - (growth > 0 ? 0 : 1)
  if (!now.some(isWorded)) return false
  if (addsWords && growth >= 0 && stands(tier, line - (tier === ACROSS_BLANKS ? now.length : growth), line)) return true
  if (hunk.pick) return false
  const left = blockLeft(file, reading)
  if (left !== undefined && stands(LOOSEST, left, file.blockEnd(left) - 1)) return true
  if (!addsWords && !(hunk.lines[0][0] === ' ' && hunk.lines.at(-1)[0] === ' ')) return false
  const above = places?.filter((place) => place < end)
  if (above?.every((place) => file.blockEnd(place) < end - 1) && stands(LOOSEST, above.at(-1), line - 1)) return true
  const asGood = looseness - (line < reading.cursor ? 0 : 1)
  const stricter = asGood < 0 ? [] : file.matches(now, asGood).map(([start]) => start)
  return allowed(file, stricter, now.length, reading).some((start) => start < line || start + now.length > end)
}

function hasStrayed(file, reading) {
  const isWaypoint = reading.locator?.old.length > 1 || signed(reading.hunk, ' ').some(isWorded)
  return !reading.places && !isWaypoint && blockLeft(file, reading) !== undefined
}

/** A hunk takes the lines that it removes, else its first. */
function offsetsTaken(hunk) {
  const old = hunk.lines.filter((line) => line[0] !== '+')
  const removed = [...old.keys()].filter((index) => old[index][0] === '-')
  return removed.length > 0 ? removed : changes(hunk) ? [0] : []
}

function hasRival(file, { hunk, old, looseness, floor, line }, readings) {
  const taken = readings.flatMap((one) => offsetsTaken(one.hunk).map((offset) => one.match[offset]))
  if (looseness === 0 || hunk.pick) return false
  const key = TIERS[looseness - 1]
  const acrossBlanks = (looseness >= SPACE && looseness < ACROSS_BLANKS ? file.matches(old, ACROSS_BLANKS) : []).filter(
    (match) => match[0] >= floor && match[0] !== line && match.every((at, index) => key(file.lines[at]) === key(old[index])),
  )
  return [...file.matches(old, looseness - 1), ...acrossBlanks].some(
    (match) => match.at(-1) >= floor && !taken.includes(match[offsetsTaken(hunk)[0]]),
  )
}

/** For each hunk, its line or why it has none. */
export function decide(lines, hunks) {
  const file = new File(lines)
  const all = []
  for (const hunk of hunks) all.push(gather(file, hunk, all.findLast(Boolean)))
  const readings = all.filter(Boolean)

  let limit = Infinity
  for (const reading of readings.toReversed()) {
    const wentBack = reading.line < reading.cursor
    const latest = Math.max(
      reading.line,
      ...reading.candidates.filter((start) => wentBack || start + reading.old.length <= limit),
    )
    reading.isSettled = latest === reading.line
    limit = wentBack ? Infinity : latest
  }
  for (const reading of readings) reading.isSettled ||= isNear(file, reading)

  return all.map((reading) => {
    if (!reading) return 'missed'
    if (!changes(reading.hunk)) return reading.line
    if (!reading.isSettled) return 'ambiguous'
    if (wasApplied(file, reading)) return 'sent again'
    if (hasStrayed(file, reading)) return 'strayed'
    return hasRival(file, reading, readings) ? 'rival' : reading.line
  })
}
