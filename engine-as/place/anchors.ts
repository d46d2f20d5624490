// Finds where a hunk's anchors stand: as whole lines at any tier, else as part of just one line.

import { pair, HashTable } from '../base/hash-table'
import { file } from '../file'
import { Anchor, Finder } from '../match/finder'
import { LOOSEST } from '../match/keys'
import { NOWHERE } from '../model'
import { Tier } from '../protocol'
import { Query } from './query'
import { Candidates, Scope } from './scope'

@unmanaged
export class Anchors {
  /** A cache by outer scope and anchor, since many hunks may name the same anchors. */
  private scopes: HashTable = new HashTable(0)

  constructor(
    private finder: Finder,
    /** Blocks reach to their true ends, and not only as far as their indentation shows. */
    private readsCode: bool,
  ) {}

  /**
   * The scope of a hunk's last anchor, or of the first one that stands nowhere. Null for a hunk
   * without anchors.
   */
  scopeOf(query: Query): Scope | null {
    let scope: Scope | null = null
    for (
      let index = 0;
      index < query.anchors.length && (scope == null || scope.lines.length > 0);
      index++
    ) {
      const key = pair(changetype<u32>(scope), changetype<u32>(query.anchors.at(index)))
      if (this.scopes.get(key) == 0)
        this.scopes.set(key, changetype<i32>(this.find(scope, query.anchors.at(index))))
      scope = changetype<Scope>(this.scopes.get(key))
    }
    return scope
  }

  private withStrictest(scope: Scope, anchor: Anchor): Scope {
    for (
      let tier: i32 = Tier.Exact;
      tier < LOOSEST && scope.strictest == null && scope.lines.length > 1;
      tier++
    ) {
      const places = new Candidates(
        this.finder.matches(anchor.whole, tier),
        scope.outer,
      ).asAnchors()
      if (places.firstFrom(0) != NOWHERE)
        scope.strictest = new Scope(scope.outer, this.readsCode).at(places)
    }
    return scope
  }

  private find(outer: Scope | null, anchor: Anchor): Scope {
    const whole = new Candidates(this.finder.matches(anchor.whole, LOOSEST), outer).asAnchors()
    if (whole.firstFrom(0) != NOWHERE)
      return this.withStrictest(new Scope(outer, this.readsCode).at(whole), anchor)
    this.finder.findContainingLines()
    let containing = new Candidates(anchor.containingLines!, outer).asAnchors().countingAll()
    if (containing.firstFrom(0) == NOWHERE)
      containing = new Candidates(anchor.linesContainingName!, outer).asAnchors().countingAll()
    const scope = new Scope(outer, this.readsCode)
    scope.containingLines = containing
    return containing.firstFrom(0) == containing.lastUpTo(file.lineCount)
      ? scope.at(containing)
      : scope
  }
}
