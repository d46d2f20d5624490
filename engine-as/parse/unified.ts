// The parser for unified diffs. It yields the same operations as the parser for Codex's format.
//
//   diff = { mail header and message | banner | file }
//   file = ["diff --git" ... { git's lines }] ["--- " name "+++ " name { hunk }]
//
// Counts that fit say where a hunk ends. Where they do not, the next header says so.

import { List } from '../base/list'
import { trimEnd } from '../base/space'
import { isText, startsWith } from '../base/compare'
import { CR, firstUnit, lastUnit, lengthOf, Span } from '../base/span'
import { Ending, Hunk, NOWHERE, Operation } from '../model'
import { Fault, OperationFlag, OperationKind } from '../protocol'
import { doubtAboutShortHunk } from './cut-off'
import {
  dropSpacersAfterAdditions,
  hasPrefix,
  isHunkHeader,
  isNoNewlineMarker,
  MINUS,
  PLUS,
  readHunkHeader,
  readHunkLine,
  readNoNewlineMarker,
} from './hunk'
import { PatchLines, withoutCr } from './lines'
import { BEGIN_PATCH, END_PATCH, isFence, isMarker, Wrappers } from './markers'
import {
  areNamesAt,
  isBanner,
  isDatedAtEpoch,
  isGitHeader,
  isNullDevice,
  nameIn,
  readGitHeader,
  unsupportedBy,
} from './unified-header'

/** The first line of `git format-patch` or of `git show`. */
function opensMessage(line: Span): bool {
  return startsWith(line, 'From ') || startsWith(line, 'From: ') || startsWith(line, 'commit ')
}

export function opensUnifiedDiff(lines: PatchLines, index: i32): bool {
  const line = lines.text(index)
  return areNamesAt(lines, index) || isBanner(line) || opensMessage(line) || unsupportedBy(line) != NOWHERE
}

@unmanaged
export class UnifiedParser {
  private operations: List<Operation> = new List<Operation>()
  /** Some models put a diff between Codex's markers. */
  private isEnveloped: bool = false
  private isMail: bool = false

  constructor(
    private lines: PatchLines,
    private wrappers: Wrappers,
  ) {}

  parse(): List<Operation> {
    const lines = this.lines
    for (; !lines.isDone; this.wrappers.skip(lines)) {
      const line = trimEnd(lines.current)
      if (unsupportedBy(line) != NOWHERE) this.refuseRestOfFile(unsupportedBy(line))
      else if (isGitHeader(line) || areNamesAt(lines, lines.position)) this.readFile()
      else if (opensMessage(line) || this.isSignatureAt(lines.position)) this.skipMessage()
      else if (isBanner(line)) this.skipBanner()
      else if (isMarker(line, BEGIN_PATCH) || isMarker(line, END_PATCH)) {
        this.isEnveloped = isMarker(line, BEGIN_PATCH)
        lines.position++
      } else this.refuseRestOfFile(Fault.UnexpectedLine)
    }
    if (!this.isEnveloped && !this.wrappers.areOpen) return this.operations
    lines.refuse(this.isEnveloped ? Fault.NoEnd : Fault.CutOff, lines.count - 1)
    return new List<Operation>()
  }

  private skipBanner(): void {
    const lines = this.lines
    if (lines.nextNonBlank(++lines.position) == lines.count) lines.refuse(Fault.CutOff, lines.position - 1)
  }

  private opensFile(index: i32): bool {
    const line = this.lines.raw(index)
    if (isGitHeader(line) || unsupportedBy(line) == Fault.Combined) return !isHunkHeader(line)
    return areNamesAt(this.lines, index) && (isHunkHeader(this.lines.raw(index + 2)) || hasPathPrefix(line))
  }

  private closesWrapper(line: Span): bool {
    return isFence(line) || this.wrappers.closesHeredoc(line) || (!hasPrefix(line) && isMarker(line, END_PATCH))
  }

  private isSignatureAt(index: i32): bool {
    if (!this.isMail || !isText(trimEnd(this.lines.raw(index)), '--')) return false
    const next = this.lines.text(index + 1)
    return lengthOf(next) > 0 && !hasPrefix(next) && !isHunkHeader(next) && !isNoNewlineMarker(next) && !this.opensFile(index + 1)
  }

  /** A commit message is free text. A fence in it is its own, but one after a signature closes ours. */
  private skipMessage(): void {
    const lines = this.lines
    const start = lines.position
    const isSignature = this.isSignatureAt(start)
    this.isMail = true
    for (lines.position++; !lines.isDone && !this.opensFile(lines.position); lines.position++) {
      if (isSignature && (opensMessage(lines.current) || this.closesWrapper(lines.current))) return
    }
    if (lines.isDone && !isSignature) lines.refuse(this.operations.length > 0 ? Fault.CutOff : Fault.NoBegin, start)
  }

  private refuseRestOfFile(fault: Fault): void {
    const lines = this.lines
    lines.refuse(fault, lines.position++)
    // The names of the file that is being refused open no other.
    let ownNames = lines.position
    while (ownNames < lines.count && startsWithLowerCase(lines.raw(ownNames)) && !isBanner(lines.raw(ownNames))) ownNames++
    if (areNamesAt(lines, ownNames)) lines.position = ownNames + 2
    while (!lines.isDone && !this.opensFile(lines.position) && !this.closesWrapper(lines.current)) lines.position++
  }

  private readFile(): void {
    const lines = this.lines
    const operation = new Operation(OperationKind.Update, lines.position)
    const problemsBefore = lines.problems
    operation.flags = OperationFlag.Unified
    const announcesHunks = isGitHeader(lines.current) && readGitHeader(lines, operation)
    if (unsupportedBy(trimEnd(lines.current)) != NOWHERE) return
    const hasNames = areNamesAt(lines, lines.position)
    if (hasNames) this.readNamesAndHunks(operation)
    if (lines.problems > problemsBefore) return
    const isRename = lengthOf(operation.moveFrom) > 0 && lengthOf(operation.moveTo) > 0
    const saysAll = isRename || operation.kind == OperationKind.Delete || (operation.kind == OperationKind.Add && !hasNames)
    if (operation.hunks.length > 0 || (saysAll && !announcesHunks)) this.operations.push(operation)
    else lines.refuse(lines.nextNonBlank(lines.position) >= lines.count ? Fault.CutOff : Fault.NoHunks, operation.patchLine)
  }

  private readNamesAndHunks(operation: Operation): void {
    const lines = this.lines
    const oldName = lines.text(lines.position++)
    const newName = lines.text(lines.position++)
    operation.oldPath = nameIn(oldName)
    operation.path = nameIn(newName)
    for (lines.skipBlanks(); isHunkHeader(lines.current); lines.skipBlanks()) {
      if (unsupportedBy(lines.current) != NOWHERE) return this.refuseRestOfFile(Fault.Combined)
      this.readHunk(operation)
    }
    const only = operation.hunks.length == 1 ? operation.hunks.at(0) : null
    const isFromNothing = only != null && only.oldStart == 0 && only.oldLines.length == 0
    if (isFromNothing) operation.flags |= OperationFlag.FromNothing
    if (isNullDevice(oldName) || (isFromNothing && isDatedAtEpoch(oldName))) operation.kind = OperationKind.Add
    if (isNullDevice(newName) || (only != null && only.newCount == 0 && isDatedAtEpoch(newName)))
      operation.kind = OperationKind.Delete
  }

  private readHunk(operation: Operation): void {
    const lines = this.lines
    const hunk = new Hunk(lines.position)
    // A header that ends in CR shows that the whole diff was saved with CRLF: then that CR is not the file's.
    const isConverted = lastUnit(lines.raw(lines.position)) == CR && lastUnit(lines.raw(operation.patchLine)) == CR
    readHunkHeader(hunk, lines.current, lines.position++)
    // After numbers, git prints its guess at the enclosing function. That is no anchor.
    if (hunk.oldStart != NOWHERE) hunk.anchors.length = 0
    const countedEnd = this.endByCounts(hunk, operation)
    const end = countedEnd != NOWHERE ? countedEnd : this.endByHeaders()
    hunk.reserve(end - lines.position)
    let missingOld = hunk.oldCount
    let missingNew = hunk.newCount
    for (; lines.position < end; lines.position++) {
      const raw = isConverted ? withoutCr(lines.raw(lines.position)) : lines.raw(lines.position)
      const line = withoutCr(raw)
      if (isNoNewlineMarker(line)) {
        if (hunk.lines.length > 0) readNoNewlineMarker(hunk)
        continue
      }
      readHunkLine(hunk, lines, line, line != raw ? Ending.CrLf : isConverted ? Ending.None : Ending.Lf)
      if (firstUnit(line) != PLUS) missingOld--
      if (firstUnit(line) != MINUS) missingNew--
    }
    if (countedEnd == NOWHERE) dropSpacersAfterAdditions(hunk)
    if (lines.isDone && min(missingOld, missingNew) >= 0 && max(missingOld, missingNew) > 0) {
      if (lines.endsMidLine || !hunk.changesLines) return lines.refuse(Fault.CutOff, hunk.patchLine)
      hunk.cutOffDoubt = doubtAboutShortHunk(hunk, missingOld, missingNew, operation.is(OperationFlag.Indexed))
    }
    if (hunk.lines.length > 0) operation.hunks.push(hunk)
    else if (lines.isDone || hunk.oldStart != NOWHERE) lines.refuse(lines.isDone ? Fault.CutOff : Fault.EmptyHunk, hunk.patchLine)
  }

  /** Where the hunk ends if its counts are right, else NOWHERE. */
  private endByCounts(hunk: Hunk, operation: Operation): i32 {
    const lines = this.lines
    let oldLeft = hunk.oldCount
    let newLeft = hunk.newCount
    let index = lines.position
    for (; oldLeft > 0 || newLeft > 0 || isNoNewlineMarker(lines.raw(index)); index++) {
      const line = lines.text(index)
      if (isNoNewlineMarker(line)) continue
      if (index >= lines.count || !isBodyLine(line)) return NOWHERE
      // Counts that are one too high would swallow the next file's names.
      if (!operation.is(OperationFlag.Git) && areNamesAt(lines, index) && hasPathPrefix(line)) return NOWHERE
      if (firstUnit(line) != PLUS) oldLeft--
      if (firstUnit(line) != MINUS) newLeft--
    }
    return oldLeft == 0 && newLeft == 0 && this.endsHunk(lines.nextNonBlank(index)) ? index : NOWHERE
  }

  private endByHeaders(): i32 {
    let index = this.lines.position
    while (!this.endsHunk(index)) index++
    return index
  }

  private endsHunk(index: i32): bool {
    const line = this.lines.text(index)
    if (index >= this.lines.count || this.opensFile(index) || this.isSignatureAt(index)) return true
    return !isBodyLine(line) && !isNoNewlineMarker(line)
  }
}

function isBodyLine(line: Span): bool {
  return hasPrefix(line) || lengthOf(line) == 0
}

function hasPathPrefix(line: Span): bool {
  return startsWith(line, '--- a/') || isNullDevice(line)
}

function startsWithLowerCase(line: Span): bool {
  return u32(firstUnit(line) - 0x61) < 26
}
