// Finds where a hunk's anchors stand: as whole lines at any tier, else as part of just one line.

import { pair, HashTable } from '../base/table'
import { file } from '../file'
import { Anchor, Finder } from '../match/finder'
import { LOOSEST } from '../match/keys'
import { NOWHERE } from '../model'
import { Tier } from '../protocol'
import { Query } from './query'
import { Candidates, Scope } from './scope'

@unmanaged
export class Anchors {
  /** By outer scope and anchor, since many hunks may name the same ones. */
  private scopes: HashTable = new HashTable(0)

  constructor(
    private finder: Finder,
    /** As in `Scope`. */
    private readsCode: bool,
  ) {}

  /** Null for a hunk without anchors. If one of them has no place, that one's scope. */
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
    this.finder.findHolders()
    let holders = new Candidates(anchor.holders!, outer).asAnchors().countingAll()
    if (holders.firstFrom(0) == NOWHERE)
      holders = new Candidates(anchor.nameHolders!, outer).asAnchors().countingAll()
    const scope = new Scope(outer, this.readsCode)
    scope.holders = holders
    return holders.firstFrom(0) == holders.lastUpTo(file.lineCount) ? scope.at(holders) : scope
  }
}
