// The parser for unified diffs. It yields the same operations as the parser for Codex's format.
//
//   diff = { mail header and message | banner | file }
//   file = ["diff --git" ... { git's lines }] ["--- " name "+++ " name] { hunk }

import { startsWith } from '../base/compare'
import { List } from '../base/list'
import { trimEnd } from '../base/space'
import { drop, firstByte, lengthOf, Span, byteAt } from '../base/span'
import { NOWHERE, Operation } from '../model'
import { Fault, OperationFlag, OperationKind } from '../protocol'
import { hasPrefix, isHunkHeader } from './hunk'
import { PatchLines } from './lines'
import { BEGIN_PATCH, END_PATCH, isFence, isMarker, Wrappers } from './markers'
import {
  areNamesAt,
  isBanner,
  isDatedAtEpoch,
  isGitHeader,
  isNullDevice,
  isSignatureAt,
  nameIn,
  opensFileAt,
  readGitHeader,
  unsupportedBy,
} from './unified-header'
import { readUnifiedHunk } from './unified-hunk'

const MIN_HASH_DIGITS = 7

/** The first line of `git format-patch` or of `git show`. */
function opensCommit(line: Span): bool {
  const hash = startsWith(line, 'From ')
    ? drop(line, 'From '.length)
    : startsWith(line, 'commit ')
      ? drop(line, 'commit '.length)
      : line
  if (hash == line || lengthOf(hash) < MIN_HASH_DIGITS) return false
  for (let index = 0; index < MIN_HASH_DIGITS; index++)
    if (u32(byteAt(hash, index) - 0x30) > 9 && u32(byteAt(hash, index) - 0x61) > 5) return false
  return true
}

function opensMail(line: Span): bool {
  return opensCommit(line) || startsWith(line, 'From ') || startsWith(line, 'From: ')
}

export function opensUnifiedDiff(lines: PatchLines, index: i32): bool {
  const line = lines.text(index)
  return areNamesAt(lines, index) || isBanner(line) || opensMail(line) || unsupportedBy(line) != NOWHERE
}

@unmanaged
export class UnifiedParser {
  private operations: List<Operation> = new List<Operation>()
  /** Some models put a diff between Codex's markers. */
  private isEnveloped: bool = false
  /** Free text is skipped only in a mail. Anywhere else it may be a hunk's line that lost its prefix. */
  private isMail: bool = false

  constructor(
    private lines: PatchLines,
    private wrappers: Wrappers,
  ) {}

  parse(): List<Operation> {
    const lines = this.lines
    this.isMail = opensMail(lines.current)
    if (this.isMail) this.skipMessage()
    for (; !lines.isDone; this.wrappers.skip(lines)) {
      const line = trimEnd(lines.current)
      if (unsupportedBy(line) != NOWHERE) this.refuseRestOfFile(unsupportedBy(line))
      else if (isGitHeader(line) || areNamesAt(lines, lines.position)) this.readFile()
      else if (this.isMail && opensCommit(line)) this.skipMessage()
      else if (this.isMail && (isSignatureAt(lines, lines.position) || startsWith(line, 'base-commit: '))) this.skipFooter()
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

  private skipMessage(): void {
    const lines = this.lines
    const start = lines.position
    while (!lines.isDone && !opensFileAt(lines, lines.position)) lines.position++
    if (lines.isDone) lines.refuse(this.operations.length > 0 ? Fault.CutOff : Fault.NoBegin, start)
  }

  /** It stops at a hunk too, which is then refused rather than skipped. */
  private skipFooter(): void {
    const lines = this.lines
    lines.position++
    while (!this.isAtNextPart() && !opensCommit(lines.current) && !isHunkHeader(lines.current)) lines.position++
  }

  private isAtNextPart(): bool {
    const line = this.lines.current
    if (this.lines.isDone || opensFileAt(this.lines, this.lines.position)) return true
    return isFence(line) || this.wrappers.closesHeredoc(line) || (!hasPrefix(line) && isMarker(line, END_PATCH))
  }

  private refuseRestOfFile(fault: Fault): void {
    const lines = this.lines
    lines.refuse(fault, lines.position++)
    // The names of the file that is being refused open no other.
    let ownNames = lines.position
    while (ownNames < lines.count && startsWithLowerCase(lines.raw(ownNames)) && !isBanner(lines.raw(ownNames))) ownNames++
    if (areNamesAt(lines, ownNames)) lines.position = ownNames + 2
    while (!this.isAtNextPart()) lines.position++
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
    else this.readHunks(operation)
    if (lines.problems > problemsBefore) return
    const isAtEnd = lines.nextNonBlank(lines.position) >= lines.count
    const isRename = lengthOf(operation.moveFrom) > 0 && lengthOf(operation.moveTo) > 0 && !(hasNames && isAtEnd)
    const saysAll = isRename || operation.kind == OperationKind.Delete || (operation.kind == OperationKind.Add && !hasNames)
    if (operation.hunks.length > 0 || (saysAll && !announcesHunks)) this.operations.push(operation)
    else lines.refuse(isAtEnd ? Fault.CutOff : Fault.NoHunks, operation.patchLine)
  }

  private readNamesAndHunks(operation: Operation): void {
    const oldName = this.lines.text(this.lines.position++)
    const newName = this.lines.text(this.lines.position++)
    operation.oldPath = nameIn(oldName)
    operation.path = nameIn(newName)
    if (isNullDevice(oldName)) operation.kind = OperationKind.Add
    if (isNullDevice(newName)) operation.kind = OperationKind.Delete
    this.readHunks(operation)
    if (operation.is(OperationFlag.FromNothing) && isDatedAtEpoch(oldName)) operation.kind = OperationKind.Add
    if (operation.hunks.length == 1 && operation.hunks.at(0).newCount == 0 && isDatedAtEpoch(newName))
      operation.kind = OperationKind.Delete
  }

  private readHunks(operation: Operation): void {
    const lines = this.lines
    for (lines.skipBlanks(); isHunkHeader(lines.current); lines.skipBlanks()) {
      if (unsupportedBy(lines.current) != NOWHERE) return this.refuseRestOfFile(Fault.Combined)
      readUnifiedHunk(lines, operation, this.isMail)
    }
    const only = operation.hunks.length == 1 ? operation.hunks.at(0) : null
    if (only != null && only.oldStart == 0 && only.oldLines.length == 0) operation.flags |= OperationFlag.FromNothing
  }
}

function startsWithLowerCase(line: Span): bool {
  return u32(firstByte(line) - 0x61) < 26
}
