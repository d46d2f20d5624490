// Finds where a hunk's anchors stand: as whole lines at any tier, else as part of just one line.

import { pair, Table } from '../base/table'
import { lineCount } from '../file'
import { Anchor, Finder } from '../match/finder'
import { LOOSEST } from '../match/keys'
import { NOWHERE } from '../model'
import { Fault } from '../protocol'
import { Query } from './query'
import { Candidates, Scope } from './scope'
import { Refusal, Whereabouts } from './verdict'

@unmanaged
export class Anchors {
  /** By outer scope and anchor, since many hunks may name the same ones. */
  private scopes: Table = new Table(0)

  constructor(private finder: Finder) {}

  /** Null for a hunk without anchors. Without places if one of them has none. */
  scopeOf(query: Query): Scope | null {
    let scope: Scope | null = null
    for (let index = 0; index < query.anchors.length; index++) scope = this.scopeIn(scope, query.anchors.at(index))
    return scope
  }

  /** For a hunk whose scope has no places. */
  refusalOf(query: Query): Refusal {
    let outer: Scope | null = null
    let index = 0
    while (this.scopeIn(outer, query.anchors.at(index)).lines.length > 0) outer = this.scopeIn(outer, query.anchors.at(index++))
    const holders = this.holdersIn(outer, query.anchors.at(index))
    const first = holders.firstFrom(0)
    const refusal = new Refusal(first == NOWHERE ? Fault.AnchorNotFound : Fault.AnchorAmbiguous, query.hunk)
    refusal.quote = query.hunk.anchors.at(index)
    if (first != NOWHERE) return refusal.listing(holders, first, holders.lastUpTo(lineCount))
    refusal.whereabouts = new Whereabouts()
    refusal.whereabouts!.scope = outer
    return refusal
  }

  private scopeIn(outer: Scope | null, anchor: Anchor): Scope {
    const key = pair(changetype<u32>(outer), changetype<u32>(anchor))
    if (this.scopes.get(key) == 0) this.scopes.set(key, changetype<i32>(this.find(outer, anchor)))
    return changetype<Scope>(this.scopes.get(key))
  }

  private find(outer: Scope | null, anchor: Anchor): Scope {
    const scope = new Scope()
    let places = new Candidates(this.finder.matches(anchor.whole, LOOSEST), outer).asAnchors()
    if (places.firstFrom(0) == NOWHERE) {
      places = this.holdersIn(outer, anchor)
      if (places.firstFrom(0) != places.lastUpTo(lineCount)) return scope
    }
    for (let line = places.firstFrom(0); line != NOWHERE; line = places.firstFrom(line + 1))
      scope.add(line, outer != null ? outer.reachFrom(line - 1) : lineCount)
    return scope
  }

  private holdersIn(outer: Scope | null, anchor: Anchor): Candidates {
    this.finder.findHolders()
    const holders = new Candidates(anchor.holders!, outer).asAnchors().countingAll()
    return holders.firstFrom(0) != NOWHERE ? holders : new Candidates(anchor.nameHolders!, outer).asAnchors().countingAll()
  }
}
