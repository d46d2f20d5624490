// Where a hunk's old lines are indented otherwise than the file, its added lines have two versions:
// as written, and translated as the old lines were. These are the rules under "Indentation" in
// docs/rules.md.

import { equal, startsWith } from '../base/compare'
import { List } from '../base/list'
import { depthOf, indentOf, isBlank, trimStart } from '../base/space'
import { dropLast, lastByte, lengthOf, SPACE, Span, TAB, withoutBom } from '../base/span'
import { utf16Length } from '../base/utf16'
import { indexOf } from '../base/vector'
import { addEdits, Edit } from '../edits'
import { lineText } from '../file'
import { enclosingLine, nextText } from '../file/outline'
import { Dictionary } from '../match/dictionary'
import { Line, NOWHERE, Place } from '../model'
import { LineKind, Tier } from '../protocol'
import { Surroundings } from './surroundings'
import { Indents, indentsAt, Translation } from './translation'

/** Flags, so that the edits of a hunk can be summed up. */
enum Choice {
  None = 0,
  Written = 1,
  Translated = 2,
  Both = 3,
}

/** The two versions of the lines with text that one edit adds. */
@unmanaged
class Versions {
  written: List<Span> = new List<Span>()
  /** Null if there is no translation, or it is struck out. */
  translated: List<Span> | null = null
  /** The versions that fit the file. */
  fitting: Choice = Choice.None
  /** The one to take if neither fits, and no other edit of the hunk tells. */
  fallback: Choice = Choice.None
  firstLine: Line | null = null
}

export function withIndentation(place: Place): Place {
  if (place.tier < Tier.Space || !place.hunk.adds) return place
  const quoted = quotedIndents(place)
  const all = indentsOf(place, quoted, -1)
  if (allAgree(all)) return place
  const removed = indentsOf(place, quoted, 1 << LineKind.Removed)
  const ofAll = translationOf(all, place)
  // Signed lines are typed alike, so removed lines speak for added ones even where the context does
  // not.
  if (ofAll == null && removed.length > 0 && allAgree(removed)) return place
  const common =
    ofAll == null && allAgree(indentsOf(place, quoted, 1 << LineKind.Context))
      ? translationOf(removed, place)
      : ofAll

  const edits = addEdits(new List<Edit>(), place)
  const rightIndents = new Dictionary(0)
  for (let index = 0; index < all.length; index++)
    if (all.at(index).agree) rightIndents.symbolOf(all.at(index).patch, true)
  const versions = new List<Versions>()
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

export function quotesIndentation(place: Place): bool {
  return place.tier < Tier.Space || allAgree(indentsOf(place, quotedIndents(place), -1))
}

/** One for each old line. A blank one has no indent to speak of. */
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
  // Old lines of one depth may be shifted or scaled alike.
  return scale != null && (shift == null || hasOtherStep(place)) ? scale : shift
}

/** Whether the hunk's lines go deeper by another step than the file's do there. */
function hasOtherStep(place: Place): bool {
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
  rightIndents: Dictionary,
): Versions {
  const versions = new Versions()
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
  // A line that is level with an exactly matched one was typed right. Only the first has a nearer
  // guide, in its neighbour.
  for (let index = 1; translated != null && index < written.length; index++)
    if (
      !equal(translated.at(index), written.at(index)) &&
      rightIndents.symbolOf(indentOf(written.at(index)), false) != 0
    )
      translated = null
  versions.translated = translated
  // Versions that start alike fit alike, which shows nothing.
  if (translated == null || !equal(translated.at(0), written.at(0))) {
    if (around.admit(written)) versions.fitting |= Choice.Written
    if (translated != null && around.admit(translated)) versions.fitting |= Choice.Translated
  }
  if (translated == null) return versions
  if (translation!.isOneColumn)
    versions.fallback = evenVersion(written, translated, around.nearestQuote)
  else if (explainsAll || equal(translated.at(0), written.at(0)))
    versions.fallback = Choice.Translated
  return versions
}

/**
 * That of the neighbour which the lines are level with in the patch, else of the nearest old line.
 * Null if two differ.
 */
function translationBeside(around: Surroundings, written: List<Span>): Translation | null {
  let guide: Indents | null = null
  for (let index = 0; index < around.neighbours.length; index++) {
    const quote = around.neighbours.at(index).quoted
    if (quote == null || !equal(quote.patch, indentOf(written.at(0)))) continue
    const lines = translate(written, Translation.like(quote), around)
    if (lines == null || !around.admit(lines)) continue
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
    if (!translation.takes(line)) return null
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

/** The versions that some edit of the hunk speaks for. One that changes nothing is struck out. */
function evidenceIn(edits: List<Edit>, versions: List<Versions>): Choice {
  let evidence = Choice.None
  let idle = Choice.Both
  for (let index = 0; index < versions.length; index++) {
    const one = versions.at(index)
    if (one.fitting != Choice.Both) evidence |= one.fitting
    if (!changesNothing(edits.at(index), one.written)) idle &= ~Choice.Written
    if (!changesNothing(edits.at(index), one.translated)) idle &= ~Choice.Translated
  }
  return idle == Choice.None ? evidence : Choice.Both & ~idle
}

function changesNothing(edit: Edit, lines: List<Span> | null): bool {
  if (lines == null || edit.added != edit.removed) return false
  let count = 0
  for (let line = edit.line; line < edit.end; line++)
    if (
      !isBlank(lineText(line)) &&
      (count == lines.length || !equal(lineText(line), lines.at(count++)))
    )
      return false
  return count == lines.length
}

function choose(versions: Versions, evidence: Choice): List<Span> | null {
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
