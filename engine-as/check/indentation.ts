// Where a hunk's old lines are indented otherwise than the file, its added lines have two versions:
// as written, and translated as the old lines were. These are the rules under "Indentation" in
// docs/rules.md.

import { SPACE, TAB } from '../base/ascii'
import { equal, startsWith } from '../base/compare'
import { List } from '../base/list'
import { depthOf, indentOf, isBlank, trimStart } from '../base/space'
import { dropLast, lastByte, lengthOf, Span, withoutBom } from '../base/span'
import { utf16Length } from '../base/utf16'
import { indexOf } from '../base/vector'
import { addEdits, Edit } from '../edits'
import { lineText } from '../file'
import { enclosingLine, nextText } from '../file/outline'
import { SymbolTable } from '../match/symbol-table'
import { Line, NOWHERE, Place } from '../model'
import { LineKind, Tier } from '../protocol'
import { Surroundings } from './surroundings'
import { Indents, indentsAt, Translation } from './translation'

/**
 * Which version of the added lines to take. These are flags, so that the choices of several edits
 * can be merged.
 */
enum Choice {
  None = 0,
  Written = 1,
  Translated = 2,
  Both = 3,
}

/** The two versions of the non-blank lines that one edit adds. */
@unmanaged
class AddedLines {
  written: List<Span> = new List<Span>()
  /** Null if there is no translation, or a rule has ruled it out. */
  translated: List<Span> | null = null
  /** The versions that fit the file. */
  fitting: Choice = Choice.None
  /** The version to take if neither fits, and no other edit of the hunk decides. */
  fallback: Choice = Choice.None
  firstLine: Line | null = null
}

/** Gives the place with its added lines re-indented, or with `unclearIndent` set. */
export function withIndentation(place: Place): Place {
  if (place.tier < Tier.Space || !place.hunk.adds) return place
  const quoted = quotedIndents(place)
  const all = indentsOf(place, quoted, -1)
  if (allAgree(all)) return place
  const removed = indentsOf(place, quoted, 1 << LineKind.Removed)
  const ofAll = translationOf(all, place)
  // A model indents its `-` and `+` lines alike. So if the removed lines are right, the added ones
  // are too, even where the context is off.
  if (ofAll == null && removed.length > 0 && allAgree(removed)) return place
  const common =
    ofAll == null && allAgree(indentsOf(place, quoted, 1 << LineKind.Context))
      ? translationOf(removed, place)
      : ofAll

  const edits = addEdits(new List<Edit>(), place)
  const rightIndents = new SymbolTable(0)
  for (let index = 0; index < all.length; index++)
    if (all.at(index).agree) rightIndents.add(all.at(index).patch)
  const versions = new List<AddedLines>()
  for (let index = 0; index < edits.length; index++)
    versions.push(versionsOf(edits.at(index), quoted, common, ofAll != null, rightIndents))
  const evidence = evidenceIn(edits, versions)
  const lines = new List<Span>()
  for (let index = 0; index < versions.length; index++) {
    const one = versions.at(index)
    const chosen = choose(one, evidence)
    if (chosen == null) {
      place.unclearIndent = one.firstLine
      return place
    }
    for (let line = 0; line < chosen.length; line++) lines.push(chosen.at(line))
  }
  return withAddedTexts(place, lines)
}

/** Whether every old line is indented exactly as in the file. */
export function quotesIndentation(place: Place): bool {
  return place.tier < Tier.Space || allAgree(indentsOf(place, quotedIndents(place), -1))
}

/** The indents of each old line, or null for a blank one. */
function quotedIndents(place: Place): List<Indents | null> {
  const quoted = new List<Indents | null>()
  for (let index = 0; index < place.quoted; index++) {
    const text = withoutBom(place.hunk.oldLines.at(index).text)
    quoted.push(!isBlank(text) ? indentsAt(place.lineOf(index), text) : null)
  }
  return quoted
}

function translationOf(indents: List<Indents>, place: Place): Translation | null {
  const shift = Translation.shiftOf(indents)
  const scale = Translation.scaleOf(indents)
  // If all old lines have one depth, both a shift and a change of step explain them.
  return scale != null && (shift == null || hasOtherIndentStep(place)) ? scale : shift
}

/** Whether the hunk indents by another step than the file does at that place. */
function hasOtherIndentStep(place: Place): bool {
  const line = nextText(place.line)
  const enclosing = enclosingLine(line)
  if (enclosing == NOWHERE) return false
  const fileStep = depthOf(lineText(line)) - depthOf(lineText(enclosing))
  for (let index = 1; index < place.hunk.lines.length; index++) {
    const above = place.hunk.lines.at(index - 1).text
    const text = place.hunk.lines.at(index).text
    if (!isBlank(above) && !isBlank(text) && depthOf(text) > depthOf(above))
      return depthOf(text) - depthOf(above) != fileStep
  }
  return false
}

/** The indents of the old lines whose kind has its bit set in `kinds`. */
function indentsOf(place: Place, quoted: List<Indents | null>, kinds: i32): List<Indents> {
  const some = new List<Indents>()
  for (let index = 0; index < quoted.length; index++)
    if (quoted.at(index) != null && (kinds >> i32(place.hunk.oldLines.at(index).kind)) & 1)
      some.push(quoted.at(index)!)
  return some
}

function allAgree(all: List<Indents>): bool {
  for (let index = 0; index < all.length; index++) if (!all.at(index).agree) return false
  return true
}

function versionsOf(
  edit: Edit,
  quoted: List<Indents | null>,
  common: Translation | null,
  explainsAll: bool,
  rightIndents: SymbolTable,
): AddedLines {
  const versions = new AddedLines()
  const written = versions.written
  for (let index = edit.first; index < edit.afterLast; index++) {
    const line = edit.place.hunk.lines.at(index)
    if (line.kind != LineKind.Added || isBlank(line.text)) continue
    if (written.length == 0) versions.firstLine = line
    written.push(line.text)
  }
  if (written.length == 0) return versions

  const around = new Surroundings(edit, quoted, written.at(0))
  const translation = common != null ? common : translationBeside(around, written)
  let translated = translation != null ? translate(written, translation, around) : null
  // An added line that is level with an exactly matched old line was typed right, and must not be
  // shifted. The first added line is exempt, since its neighbour in the file is better evidence.
  for (let index = 1; translated != null && index < written.length; index++) {
    const line = written.at(index)
    if (!equal(translated.at(index), line) && rightIndents.has(indentOf(line))) translated = null
  }
  versions.translated = translated
  // If both versions start with the same line, both fit or neither does, which decides nothing.
  if (translated == null || !equal(translated.at(0), written.at(0))) {
    if (around.fit(written)) versions.fitting |= Choice.Written
    if (translated != null && around.fit(translated)) versions.fitting |= Choice.Translated
  }
  if (translated == null) return versions
  if (translation!.isOneColumn)
    versions.fallback = evenVersion(written, translated, around.nearestQuote)
  else if (explainsAll || equal(translated.at(0), written.at(0)))
    versions.fallback = Choice.Translated
  return versions
}

/**
 * The translation of the neighbour that the added lines are level with in the patch, or else of the
 * nearest old line. Null if two such neighbours disagree.
 */
function translationBeside(around: Surroundings, written: List<Span>): Translation | null {
  let guide: Indents | null = null
  for (let index = 0; index < around.neighbours.length; index++) {
    const quote = around.neighbours.at(index).quoted
    if (quote == null || !equal(quote.patch, indentOf(written.at(0)))) continue
    const lines = translate(written, Translation.like(quote), around)
    if (lines == null || !around.fit(lines)) continue
    if (guide != null && !equal(guide.file, quote.file)) return null
    guide = quote
  }
  if (guide == null) guide = around.nearestQuote
  return guide != null ? Translation.like(guide) : null
}

function translate(
  written: List<Span>,
  translation: Translation,
  around: Surroundings,
): List<Span> | null {
  const quote = around.nearestQuote
  const mayMix = quote != null && mixesTabsAndSpaces(quote.file)
  const lines = new List<Span>()
  for (let index = 0; index < written.length; index++) {
    const line = written.at(index)
    if (!translation.appliesTo(line)) return null
    lines.push(translation.apply(line))
    if (!mayMix && mixesTabsAndSpaces(lines.last()) && !mixesTabsAndSpaces(line)) return null
  }
  return lines
}

/** The space before a comment's ` * ` is no part of its indent. */
function commentPadding(line: Span): i32 {
  return lastByte(indentOf(line)) == SPACE && startsWith(trimStart(line), '*') ? 1 : 0
}

function mixesTabsAndSpaces(line: Span): bool {
  const indent = dropLast(indentOf(line), commentPadding(line))
  return max(indexOf(indent, TAB), indexOf(indent, SPACE)) < lengthOf(indent)
}

/**
 * Of two versions that are one column apart, the one that is an even number of columns from the
 * nearest old line.
 */
function evenVersion(written: List<Span>, translated: List<Span>, nearest: Indents | null): Choice {
  let index = 0
  while (index < written.length - 1 && equal(written.at(index), translated.at(index))) index++
  const line = written.at(index)
  const base = nearest != null ? depthOf(nearest.file) : 0
  return (depthOf(line) - commentPadding(line) - base) % 2 == 0 ? Choice.Written : Choice.Translated
}

/**
 * The versions that some edit of the hunk favours. A version that would change nothing is ruled
 * out.
 */
function evidenceIn(edits: List<Edit>, versions: List<AddedLines>): Choice {
  let evidence = Choice.None
  let unchanging = Choice.Both
  for (let index = 0; index < versions.length; index++) {
    const one = versions.at(index)
    if (one.fitting != Choice.Both) evidence |= one.fitting
    if (!changesNothing(edits.at(index), one.written)) unchanging &= ~Choice.Written
    if (!changesNothing(edits.at(index), one.translated)) unchanging &= ~Choice.Translated
  }
  return unchanging == Choice.None ? evidence : Choice.Both & ~unchanging
}

function changesNothing(edit: Edit, lines: List<Span> | null): bool {
  if (lines == null || edit.added != edit.removed) return false
  let count = 0
  for (let line = edit.line; line < edit.end; line++) {
    if (isBlank(lineText(line))) continue
    if (count == lines.length || !equal(lineText(line), lines.at(count++))) return false
  }
  return count == lines.length
}

function choose(versions: AddedLines, evidence: Choice): List<Span> | null {
  if (versions.written.length == 0) return versions.written
  let choice = evidence
  if (choice == Choice.None) choice = versions.fitting
  if (choice == Choice.None) choice = versions.fallback
  if (choice == Choice.Written) return versions.written
  return choice == Choice.Translated ? versions.translated : null
}

function withAddedTexts(place: Place, texts: List<Span>): Place {
  const indented = place.withHunk(place.hunk.withoutLines())
  for (let index = 0, next = 0; index < place.hunk.lines.length; index++) {
    const line = place.hunk.lines.at(index)
    const text = line.kind == LineKind.Added && !isBlank(line.text) ? texts.at(next++) : line.text
    const isChanged = !equal(text, line.text)
    indented.hunk.add(isChanged ? line.withText(text) : line)
    if (!isChanged || lengthOf(indented.reindented) > 0) continue
    indented.reindented = text
    indented.indentShift = utf16Length(text) - utf16Length(line.text)
  }
  return indented
}
