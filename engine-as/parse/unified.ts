// The parser for unified diffs. It yields the same operations as the parser for Codex's format.
//
//   diff = { prose | a commit's message | banner | file }
//   file = ["diff --git" ... { git's lines }] ["--- " name "+++ " name] { hunk }

import { isLowerCase } from '../base/ascii'
import { isText, startsWith } from '../base/compare'
import { List } from '../base/list'
import { trimEnd, trimStart } from '../base/space'
import { byteAt, firstByte, lengthOf, Span } from '../base/span'
import { NOWHERE, Operation } from '../model'
import { Code, OperationFlag, OperationKind } from '../protocol'
import { hasPrefix, isHunkHeader } from './hunk'
import { PatchLines } from './lines'
import {
  endOfMailMessage,
  isClosingBoundary,
  isSignatureAt,
  opensCommit,
  opensMessage,
} from './mail'
import { BEGIN_PATCH, END_PATCH, isMarker } from './markers'
import { Prose } from './prose'
import { refuseLeftOutFiles } from './recursive'
import {
  areNamesAt,
  isBanner,
  isDatedAtEpoch,
  isGitHeader,
  isNullDevice,
  nameAsEndedIn,
  opensFileAt,
  readGitHeader,
  unsupportedBy,
} from './unified-header'
import { readUnifiedHunk } from './unified-hunk'

/** How the lines start that may follow a hunk or a line of git's header. */
const OPENINGS: StaticArray<string> = [
  'diff ',
  'Index: ',
  'index ',
  'rename from ',
  'rename to ',
  'copy from ',
  'copy to ',
  'similarity index ',
  'dissimilarity index ',
  '--- ',
  '@@',
  '\\ ',
]

@unmanaged
export class UnifiedParser {
  private operations: List<Operation> = new List<Operation>()
  /** Some models put a diff between Codex's markers. */
  private isEnveloped: bool = false
  private commits: i32 = 0
  private isMail: bool = false
  private proseLines: List<i32> = new List<i32>()
  /** The last hunk's counts were not met, so a following line without a prefix may belong to it. */
  private isInDoubt: bool = false
  /**
   * The line of an `Index:` that no file has followed yet. Subversion prints it alone for an empty
   * file.
   */
  private loneIndex: i32 = NOWHERE

  constructor(
    private lines: PatchLines,
    private prose: Prose,
  ) {}

  parse(): List<Operation> {
    const lines = this.lines
    this.prose.endOfDescription = firstBanner(lines)
    for (lines.skipBlanks(); !lines.isDone; lines.skipBlanks()) {
      const line = trimEnd(lines.current)
      if (unsupportedBy(line) != NOWHERE) this.refuseRestOfFile(unsupportedBy(line))
      else if (isGitHeader(line) || areNamesAt(lines, lines.position)) this.readFile()
      else if (this.isAtMessage(line)) this.skipMessage()
      else if (this.isAtFooter(line)) this.skipFooter()
      else if ((isBanner(line) && !this.isUnderline(line)) || this.isStartOfHeader(line))
        this.skipBanner()
      else if (isMarker(line, BEGIN_PATCH) || isMarker(line, END_PATCH)) {
        this.isEnveloped = isMarker(line, BEGIN_PATCH)
        this.isInDoubt = this.prose.followsHunk = false
        lines.position++
      } else if (this.isInDoubt && !this.prose.isWrapper(line))
        this.refuseRestOfFile(Code.UnexpectedLine)
      else if (this.isMail && this.operations.length > 0 && isText(line, '---'))
        this.refuseRestOfFile(Code.UnexpectedLine)
      else this.skipProse()
    }
    if (this.operations.length > 0) refuseLeftOutFiles(lines, this.operations, this.proseLines)
    if (this.loneIndex != NOWHERE && lines.problems == 0) lines.refuse(Code.CutOff, this.loneIndex)
    if (!this.isEnveloped && !this.prose.isOpen) return this.operations
    lines.refuse(this.isEnveloped ? Code.NoEnd : Code.CutOff, lines.count - 1)
    return new List<Operation>()
  }

  private skipProse(): void {
    if (!this.prose.isWrapper(this.lines.current)) this.proseLines.push(this.lines.position)
    if (this.prose.skipLine()) this.isInDoubt = false
    else {
      this.proseLines.length = 0
      this.skipRestOfFile()
    }
  }

  /** Whether the patch stops within what may be the start of one more line of the diff. */
  private isStartOfHeader(line: Span): bool {
    if (
      !this.lines.endsMidLine ||
      this.lines.position < this.lines.count - 1 ||
      !this.prose.followsHunk
    )
      return false
    for (let index = 0; index < OPENINGS.length; index++)
      if (isStartOf(line, OPENINGS[index])) return true
    return false
  }

  private isUnderline(line: Span): bool {
    return startsWith(line, '=') && this.loneIndex == NOWHERE
  }

  private skipBanner(): void {
    const lines = this.lines
    if (startsWith(lines.current, 'Index: ')) {
      if (this.loneIndex != NOWHERE) lines.refuse(Code.OnlyIn, this.loneIndex)
      this.loneIndex = lines.position
    }
    if (lines.nextNonBlank(++lines.position) == lines.count)
      lines.refuse(Code.CutOff, lines.position - 1)
  }

  /** After the first file, only a series of commits has further messages. */
  private isAtMessage(line: Span): bool {
    return this.operations.length == 0 ? opensMessage(line) : this.commits > 0 && opensCommit(line)
  }

  private skipMessage(): void {
    const lines = this.lines
    const start = lines.position
    this.commits++
    this.isMail = startsWith(lines.current, 'From') || startsWith(lines.current, 'Subject: ')
    if (this.isMail) lines.position = max(endOfMailMessage(lines, start), start)
    while (
      !lines.isDone &&
      !opensFileAt(lines, lines.position) &&
      !this.isAtFileOfTool() &&
      !startsWith(lines.current, '@@ -')
    )
      lines.position++
    if (lines.isDone) lines.refuse(this.operations.length > 0 ? Code.CutOff : Code.NoBegin, start)
    this.isInDoubt = this.prose.followsHunk = false
  }

  /**
   * Whether the current line announces a change that a diff cannot hold, and is no line of a
   * message that starts with the same words.
   */
  private isAtFileOfTool(): bool {
    const lines = this.lines
    if (unsupportedBy(trimEnd(lines.current)) == NOWHERE) return false
    const next = lines.position + 1
    return (
      isBanner(lines.raw(lines.position - 1)) ||
      isBanner(lines.raw(next)) ||
      opensFileAt(lines, next)
    )
  }

  private isAtFooter(line: Span): bool {
    if (this.operations.length == 0 || (this.isInDoubt && this.commits == 0)) return false
    return (
      isSignatureAt(this.lines, this.lines.position) ||
      isClosingBoundary(line) ||
      startsWith(line, 'base-commit: ')
    )
  }

  /**
   * Whether the current line looks like part of a change, which must be refused and not skipped.
   */
  private isAtChange(): bool {
    const line = this.lines.current
    return isHunkHeader(line) || startsWith(line, '*** ') || unsupportedBy(trimEnd(line)) != NOWHERE
  }

  private skipFooter(): void {
    const lines = this.lines
    lines.position++
    while (!this.isAtNextPart() && !opensCommit(lines.current) && !this.isAtChange())
      lines.position++
  }

  private isAtNextPart(): bool {
    const line = this.lines.current
    if (this.lines.isDone || opensFileAt(this.lines, this.lines.position)) return true
    return this.prose.isWrapper(line) || (!hasPrefix(line) && isMarker(line, END_PATCH))
  }

  private refuseRestOfFile(code: Code): void {
    const lines = this.lines
    lines.refuse(code, lines.position++)
    // The names of the file that is being refused open no other.
    let ownNames = lines.position
    while (
      ownNames < lines.count &&
      isLowerCase(firstByte(lines.raw(ownNames))) &&
      !isBanner(lines.raw(ownNames))
    )
      ownNames++
    if (areNamesAt(lines, ownNames)) lines.position = ownNames + 2
    this.skipRestOfFile()
  }

  private skipRestOfFile(): void {
    this.loneIndex = NOWHERE
    while (!this.isAtNextPart()) this.lines.position++
  }

  private readFile(): void {
    const lines = this.lines
    const operation = new Operation(OperationKind.Update, lines.position)
    const problemsBefore = lines.problems
    operation.flags = OperationFlag.Unified
    operation.commit = this.commits
    this.loneIndex = NOWHERE
    this.isInDoubt = this.prose.followsHunk = true
    this.prose.end()
    const announcesHunks = isGitHeader(lines.current) && readGitHeader(lines, operation)
    if (unsupportedBy(trimEnd(lines.current)) != NOWHERE) return
    const hasNames = areNamesAt(lines, lines.position)
    if (hasNames) this.readNamesAndHunks(operation)
    else this.readHunks(operation)
    if (lines.problems > problemsBefore) return
    const isAtEnd = lines.nextNonBlank(lines.position) >= lines.count
    const isRename =
      lengthOf(operation.moveFrom) > 0 && lengthOf(operation.moveTo) > 0 && !(hasNames && isAtEnd)
    const setsMode =
      operation.oldMode != 0 &&
      operation.newMode != 0 &&
      !hasNames &&
      lengthOf(operation.moveFrom) == 0
    const saysAll =
      isRename ||
      setsMode ||
      operation.kind == OperationKind.Delete ||
      (operation.kind == OperationKind.Add && !hasNames)
    // The text may have ended within a name or a mode.
    const mayBeCut =
      operation.hunks.length == 0 && isAtEnd && lines.endsMidLine && lines.isUntrimmed
    if (operation.hunks.length == 0) this.isInDoubt = false
    if (operation.hunks.length > 0 || (saysAll && !mayBeCut && !announcesHunks))
      this.operations.push(operation)
    else lines.refuse(isAtEnd ? Code.CutOff : Code.NoHunks, operation.patchLine)
  }

  private readNamesAndHunks(operation: Operation): void {
    const oldName = this.lines.text(this.lines.position++)
    const newName = this.lines.text(this.lines.position++)
    operation.oldPath = nameAsEndedIn(oldName)
    operation.path = nameAsEndedIn(newName)
    if (isNullDevice(oldName)) operation.kind = OperationKind.Add
    if (isNullDevice(newName)) operation.kind = OperationKind.Delete
    this.readHunks(operation)
    if (operation.startsFromNothing && isDatedAtEpoch(oldName)) operation.kind = OperationKind.Add
    if (
      operation.hunks.length == 1 &&
      operation.hunks.at(0).newCount == 0 &&
      isDatedAtEpoch(newName)
    )
      operation.kind = OperationKind.Delete
  }

  private readHunks(operation: Operation): void {
    const lines = this.lines
    for (lines.skipBlanks(); isHunkHeader(lines.current); lines.skipBlanks()) {
      if (unsupportedBy(lines.current) != NOWHERE) return this.refuseRestOfFile(Code.Combined)
      this.isInDoubt = !readUnifiedHunk(lines, operation, this.commits > 0)
    }
  }
}

/**
 * The diff's first `Index:` or `diff` line. 0 if there is none, or if a hunk or a file's names come
 * before it.
 */
function firstBanner(lines: PatchLines): i32 {
  for (let index = 0; index < lines.count; index++) {
    const line = lines.raw(index)
    if (startsWith(line, 'Index: ') || startsWith(line, 'diff ')) return index
    if (isHunkHeader(trimStart(line)) || areNamesAt(lines, index) || isMarker(line, BEGIN_PATCH))
      break
  }
  return 0
}

function isStartOf(text: Span, word: string): bool {
  for (let index = 0; index < lengthOf(text); index++)
    if (byteAt(text, index) != word.charCodeAt(index)) return false
  return true
}
