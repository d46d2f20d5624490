// Where a range ends. The lines before its `*** Through` have been placed as any hunk's are.

import { depthOf } from '../base/space'
import { file, lineText } from '../file'
import { blockEnd, closesBlock, textEnd } from '../file/outline'
import { NOWHERE, Place } from '../model'
import { LineKind, Tier } from '../protocol'
import { Query, Wording } from './query'
import { Candidates } from './scope'

/** The ends that a range may have. */
@unmanaged
export class Ends {
  /** The lines that the end must start in, unless it leads out of the block. */
  from: i32
  limit: i32
  first: i32 = NOWHERE
  last: i32 = NOWHERE
  wording: Wording
  candidates: Candidates = changetype<Candidates>(0)

  constructor(query: Query, head: Place) {
    this.from = head.end
    this.limit = endOfBlockWithCloser(head.end - 1)
    this.wording = query.wordings.at(0)
    for (let index = 0; index < query.wordings.length && this.first == NOWHERE; index++)
      this.seek(query, query.wordings.at(index))
  }

  private seek(query: Query, wording: Wording): void {
    const hunk = query.hunk
    const matches = query.finder.matches(wording.oldLines!, Tier.TrailingSpace)
    const from = hunk.isAtEnd ? max(this.from, textEnd() - matches.length) : this.from
    const first = matches.firstFrom(from)
    const limit = first >= this.limit && (hunk.hasWords(LineKind.Context) || hunk.isAtEnd) ? file.lineCount : this.limit
    this.wording = wording
    this.candidates = new Candidates(matches)
    if (first == NOWHERE || first >= limit) return
    this.first = first
    this.last = matches.lastUpTo(limit - 1)
  }

  get end(): i32 {
    return this.first == NOWHERE ? this.from : this.first + this.wording.oldLines!.length
  }

  /** The whole hunk's place. */
  after(head: Place): Place {
    const lines = this.wording.hunk.lines
    const place = new Place(head.hunk.withoutLines(), head.line, this.end - head.line, head.tier)
    for (let index = 0; index < head.hunk.lines.length; index++) place.hunk.add(head.hunk.lines.at(index))
    for (let index = 0; index < lines.length; index++) place.hunk.add(lines.at(index))
    place.rangeIndex = head.hunk.lines.length
    place.unquoted = this.first - head.end
    place.hasTwin = head.hasTwin
    place.forgivesBlankLines = head.forgivesBlankLines
    place.reindented = head.reindented
    place.indentShift = head.indentShift
    return place
  }
}

/** The end of the file for a line that opens no block. */
function endOfBlockWithCloser(header: i32): i32 {
  const end = header < 0 ? NOWHERE : blockEnd(header)
  if (end == NOWHERE || end == file.lineCount) return file.lineCount
  return end + i32(closesBlock(lineText(end)) && depthOf(lineText(end)) == depthOf(lineText(header)))
}
