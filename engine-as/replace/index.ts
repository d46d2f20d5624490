// Decides which matches of its old text each replacement changes. It comes after the hunks, whose lines it leaves alone.

import { lastAtMost, List } from '../base/list'
import { isAscii } from '../base/vector'
import { lineBeyondAscii } from '../check/ascii'
import { Edit } from '../edits'
import { file } from '../file'
import { encoding } from '../file/encoding'
import { blockEnd } from '../file/outline'
import { TextMatches, Texts } from '../match/texts'
import { Place, Problem, Stretch } from '../model'
import { Scope } from '../place/scope'
import { Search } from '../place/search'
import { Code, Form, Tier } from '../protocol'
import { NewText } from './new-text'

/** The lines that a replacement is limited to. */
@unmanaged
class Region {
  constructor(
    public start: i32,
    public end: i32,
  ) {}

  has(line: i32): bool {
    return line >= this.start && line < this.end
  }
}

/** `edits` are those of the hunks, in the file's order. */
export function placeReplacements(searches: List<Search>, texts: Texts, edits: List<Edit>): void {
  const removed = new Removed(edits)
  for (let index = 0, next = 0; index < searches.length; index++) {
    const search = searches.at(index)
    if (search.query.hunk.form == Form.Lines) continue
    const matches = texts.all.at(next++)
    const before = index > 0 ? searches.at(index - 1) : null
    const locator = before != null && !before.query.hunk.changesLines ? before : null
    if (!search.bounds.lacksAnchor) search.problem = doubtAboutRegion(search, locator)
    if (!search.bounds.lacksAnchor && search.problem == null)
      search.problem = place(search, matches, regionOf(search, locator), removed, texts)
  }
}

function anchorOf(search: Search): Scope | null {
  const scope = search.bounds.scope
  return scope != null && scope.strictest != null ? scope.strictest : scope
}

function doubtAboutRegion(search: Search, locator: Search | null): Problem | null {
  const anchor = anchorOf(search)
  if (search.query.hunk.isPick || (anchor != null ? anchor.lines.length == 1 : locator == null)) return null
  const problem = search.refusal(Code.AnchorAmbiguous)
  if (anchor != null)
    return problem.quoting(search.query.hunk.anchors.last()).listing(anchor.lines.at(0)).listing(anchor.lines.last())
  const reading = locator!.reading
  problem.isConsequence = reading == null
  if (reading == null) return problem
  return locator!.isSettled
    ? null
    : reading.candidates.listedIn(problem.quoting(reading.wording.hunk.firstText), reading.line, locator!.latest)
}

/** The picked line; else the lines of its anchor or its locator, with the blocks that they open; else the file. */
function regionOf(search: Search, locator: Search | null): Region {
  const anchor = anchorOf(search)
  if (search.query.hunk.isPick) return new Region(search.bounds.statedLine, search.bounds.statedLine + 1)
  if (anchor == null && locator == null) return new Region(0, file.lineCount)
  const start = anchor != null ? anchor.lines.at(0) : locator!.place!.line
  const end = anchor != null ? start + 1 : locator!.place!.end
  const region = new Region(start, end)
  for (let line = start; line < end; line++) region.end = max(region.end, blockEnd(line))
  return region
}

@unmanaged
class Removed {
  private starts: List<i32> = new List<i32>()
  private ends: List<i32> = new List<i32>()

  constructor(edits: List<Edit>) {
    for (let index = 0; index < edits.length; index++) {
      this.starts.push(edits.at(index).line)
      this.ends.push(edits.at(index).end)
    }
  }

  has(line: i32): bool {
    const index = lastAtMost(this.starts, line)
    return index >= 0 && line < this.ends.at(index)
  }
}

function within(stretches: List<Stretch>, region: Region, removed: Removed): List<Stretch> {
  const some = new List<Stretch>()
  for (let index = 0; index < stretches.length; index++)
    if (region.has(stretches.at(index).line) && !removed.has(stretches.at(index).line)) some.push(stretches.at(index))
  return some
}

/** Gives the search its place, or else a problem. */
function place(search: Search, matches: TextMatches, region: Region, removed: Removed, texts: Texts): Problem | null {
  const hunk = search.query.hunk
  if (!encoding.isUtf8) {
    const added = lineBeyondAscii(hunk)
    if (added != null) return search.refusal(Code.NonAscii).quoting(added)
    if (!isAscii(matches.text)) return search.refusal(Code.TextNotFound)
    const doubts = within(matches.doubts, region, removed)
    if (doubts.length > 0) return search.refusal(Code.TextInCharacter).showing(doubts)
  }

  const newText = new NewText(hunk, texts)
  const found = within(matches.stretches, region, removed)
  const stretches = new List<Stretch>()
  for (let index = 0; index < found.length; index++) if (!newText.holds(found.at(index))) stretches.push(found.at(index))
  if (stretches.length > 1 && hunk.form == Form.ReplaceText) return search.refusal(Code.TextAmbiguous).showing(stretches)
  if (stretches.length == 0 && found.length > 0) return search.refusal(Code.AlreadyApplied, found.at(0).line)

  let inWords = 0
  for (let index = 0; index < matches.wordLines.length; index++)
    if (region.has(matches.wordLines.at(index)) && !removed.has(matches.wordLines.at(index)))
      inWords += matches.wordCounts.at(index)
  if (stretches.length == 0) {
    const problem = search.refusal(Code.TextNotFound).showing(matches.stretches)
    problem.inWords = inWords
    return problem
  }
  const place = (search.place = new Place(hunk, stretches.at(0).line, 0, Tier.Exact))
  for (let index = 0; index < stretches.length; index++) stretches.at(index).replacement = newText.at(stretches.at(index).line)
  place.stretches = stretches
  place.inWords = inWords
  return null
}
