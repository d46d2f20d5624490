// Resolves a replacement to the matches that it would change.

import { lastAtMost, List } from '../base/list'
import { Edit } from '../edits'
import { file } from '../file'
import { TextMatches, TextFinder } from '../match/text-finder'
import { Hunk, MAX_LISTED, Replaced, Stretch } from '../model'
import { Search } from '../place/search'
import { Form, SkipReason } from '../protocol'
import { Limit } from './limit'
import { NewText } from './new-text'

/** The lines that hunks remove, which a replacement leaves alone. */
@unmanaged
export class RemovedLines {
  private starts: List<i32> = new List<i32>()
  private ends: List<i32> = new List<i32>()

  /** `edits` are in the file's order. */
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

  outside(stretches: List<Stretch>): List<Stretch> {
    if (this.starts.length == 0) return stretches
    const some = new List<Stretch>()
    for (let index = 0; index < stretches.length; index++)
      if (!this.has(stretches.at(index).line)) some.push(stretches.at(index))
    return some
  }
}

@unmanaged
export class Replacement {
  /** Null for a replacement in the whole file. */
  limit: Limit | null = null
  /**
   * For a replacement without an `@@` line: the previous hunk's limit, which may be meant for it
   * too.
   */
  limitBefore: Limit | null = null
  matches: TextMatches = changetype<TextMatches>(0)
  result: Replaced = changetype<Replaced>(0)
  /** The old text stands nowhere alone, so it is a prefix or a suffix of names, as `OLD_` is. */
  isAffix: bool = false

  constructor(
    public search: Search,
    public textFinder: TextFinder,
    public removed: RemovedLines,
  ) {}

  get hunk(): Hunk {
    return this.search.query.hunk
  }

  resolveInFile(matches: TextMatches): void {
    this.select(matches, 0, file.lineCount)
  }

  resolveIn(limit: Limit): void {
    this.limit = limit
    let end = limit.end
    const matches = this.textFinder.search(TextMatches.of(this.hunk), limit.start, end)
    const hasNoMatch = matches.alone.length + matches.joined.length == 0
    if (hasNoMatch && limit.opensNoBlock && this.hunk.form == Form.ReplaceText) {
      const scope = this.search.bounds.scope
      end = max(end, scope != null ? scope.reachFrom(limit.start) : file.lineCount)
      this.textFinder.search(matches, limit.end, end)
    }
    this.select(matches, limit.start, end)
  }

  /** The first matches from `from` up to `to`: as many as a refusal lists, and one more. */
  firstMatchesIn(from: i32, to: i32): List<Stretch> {
    return this.usable(this.textFinder.search(TextMatches.of(this.hunk, MAX_LISTED + 1), from, to))
  }

  usable(matches: TextMatches): List<Stretch> {
    return this.isAffix ? matches.joined : matches.alone
  }

  private standsAloneInFile(matches: TextMatches): bool {
    if (matches.alone.length > 0 || this.limit == null) return matches.alone.length > 0
    return this.textFinder.search(TextMatches.of(this.hunk, 1), 0, file.lineCount).alone.length > 0
  }

  private select(matches: TextMatches, start: i32, end: i32): void {
    const result = (this.result = new Replaced(start, end))
    this.matches = matches
    this.isAffix = matches.joined.length > 0 && !this.standsAloneInFile(matches)
    this.skipSplits(this.isAffix ? new List<Stretch>() : matches.joined)
    const newText = new NewText(this.hunk, this.textFinder)
    const found = this.removed.outside(this.usable(matches))
    result.stretches.reserve(found.length)
    for (let index = 0; index < found.length; index++) {
      const stretch = found.at(index)
      stretch.replacement = newText.at(stretch.line)
      if (newText.holds(stretch)) result.skip(SkipReason.InNewText, stretch.line)
      else result.stretches.push(stretch)
    }
  }

  /**
   * Notes the skipped matches, among which `joined` count as inside words. Both lists are merged in
   * the file's order, so that the lines listed are the first.
   */
  private skipSplits(joined: List<Stretch>): void {
    const splits = this.matches.splits
    for (let split = 0, next = 0; split < splits.length || next < joined.length;) {
      if (
        split == splits.length ||
        (next < joined.length && joined.at(next).line < splits.at(split).line)
      )
        this.skip(SkipReason.InWord, joined.at(next++).line, 1)
      else this.skip(splits.at(split).reason, splits.at(split).line, splits.at(split++).count)
    }
  }

  private skip(reason: SkipReason, line: i32, count: i32): void {
    if (!this.removed.has(line)) this.result.skip(reason, line, count)
  }
}
