// What may still refuse a hunk that has its place. What passes is ready for a writer that only reads.

import { List } from '../base/list'
import { isAscii } from '../base/vector'
import { isFileUtf8 } from '../file/encoding'
import { Hunk, Line, NOWHERE } from '../model'
import { endOfSplitBlock } from '../place/additions'
import { Place, Refusal, Verdicts } from '../place/verdict'
import { Fault, LineKind } from '../protocol'
import { isCutOff } from './cut-off'
import { Edit, editsOf } from './edits'
import { withIndentation } from './indentation'
import { withoutOverlaps } from './overlap'

@unmanaged
export class Checked {
  constructor(
    public places: List<Place>,
    /** In the file's order. */
    public edits: List<Edit>,
    public refusals: List<Refusal>,
  ) {}
}

/** With `takesFirstMatch`, added lines whose indent is in doubt go in as written, as in Codex. */
export function check(verdicts: Verdicts, takesFirstMatch: bool): Checked {
  const refusals = verdicts.refusals
  const places = new List<Place>()
  for (let index = 0; index < verdicts.places.length; index++) {
    const place = verdicts.places.at(index)
    const indented = withIndentation(place)
    const refusal = faultOf(place, !takesFirstMatch ? indented.doubt : null)
    if (refusal != null) refusals.push(refusal)
    else places.push(indented.place)
  }
  const edits = editsOf(places)
  const apart = withoutOverlaps(places, edits, refusals)
  return new Checked(apart, apart.length == places.length ? edits : editsOf(apart), refusals)
}

function faultOf(place: Place, misindented: Line | null): Refusal | null {
  const hunk = place.hunk
  if (isCutOff(hunk, place.line)) return new Refusal(Fault.CutOff, hunk)
  for (let index = 0; !isFileUtf8 && index < hunk.lines.length; index++) {
    const line = hunk.lines.at(index)
    if (line.kind == LineKind.Added && !isAscii(line.text)) return refusalAt(NOWHERE, Fault.NonAscii, hunk, line)
  }
  if (place.unclearGap != NOWHERE) return refusalAt(place.unclearGap, Fault.SkipsBlankLine, hunk, null)
  if (misindented != null) return refusalAt(place.line, Fault.Indentation, hunk, misindented)
  const blockEnd = place.isUnderAnchor ? endOfSplitBlock(place) : NOWHERE
  return blockEnd != NOWHERE ? refusalAt(blockEnd, Fault.SplitsBlock, hunk, hunk.anchors.last()) : null
}

function refusalAt(line: i32, fault: Fault, hunk: Hunk, quote: Line | null): Refusal {
  const refusal = new Refusal(fault, hunk)
  refusal.quote = quote
  refusal.line = line
  return refusal
}
