// Finds the lines that hold given fragments, for anchors and old lines that quote only part of a
// line. An automaton over characters finds all fragments in one pass. It is slow, so it sees only
// the lines that pass the filter of ngram-filter.ts.

import { UNDERSCORE } from '../base/ascii'
import { characterAt, INVALID_BYTE, widthOf } from '../base/characters'
import { List } from '../base/list'
import { lengthOf, Span } from '../base/span'
import { isLetterOrDigit } from '../base/words'
import { lineStart, lineTextEnd, Pass, readLongLine } from '../file'
import { encoding } from '../file/encoding'
import { unitsIn } from '../file/source'
import { window, windowLine } from '../file/window'
import { Tier } from '../protocol'
import { Automaton, State } from './automaton'
import { fold, keyOf, lastingKeyOf } from './keys'
import { Matches } from './matches'
import { NGramFilter } from './ngram-filter'

/** A symbol beyond all characters. */
const WORD_END = INVALID_BYTE + 2

@unmanaged
export class Fragments {
  private automaton: Automaton = new Automaton()
  private fragments: List<Span> = new List<Span>()
  /** How far the scan of the present line has come. */
  private state: State = changetype<State>(0)
  private wasInWord: bool = false

  /**
   * Adds a fragment, whose matches `find` fills in. With `endsWord`, a match must end at the end of
   * a word.
   */
  add(text: Span, endsWord: bool): Matches {
    const fragment = lastingKeyOf(text, Tier.Punctuation)
    if (lengthOf(fragment) == 0) return Matches.none()
    let state = this.automaton.root
    let wasInWord = false
    for (
      let index = 0;
      index < lengthOf(fragment);
      index += widthOf(characterAt(fragment, index))
    ) {
      const character = characterAt(fragment, index)
      if (wasInWord && !isInWord(character)) state = this.automaton.extend(state, WORD_END)
      state = this.automaton.extend(state, character + 1)
      wasInWord = isInWord(character)
    }
    this.fragments.push(fragment)
    return this.automaton.accept(
      wasInWord && endsWord ? this.automaton.extend(state, WORD_END) : state,
      1,
    )
  }

  find(): void {
    this.automaton.link()
    this.state = this.automaton.root
    const filter = new NGramFilter(this.fragments)
    for (const pass = new Pass(0); pass.next();) {
      if (window.isSkipped) this.scanLongLine(window.firstLine)
      else this.scanWindow(filter)
    }
    this.automaton.shareMatches()
  }

  private scanWindow(filter: NGramFilter): void {
    for (let index = 0; index < window.lineCount; index++) {
      const text = keyOf(windowLine(index), Tier.Punctuation)
      if (!filter.mayBeIn(text)) continue
      this.scan(text, window.firstLine + index)
      this.endLine(window.firstLine + index)
    }
  }

  private scanLongLine(line: i32): void {
    for (let offset = lineStart(line), end = lineTextEnd(line); offset < end;) {
      const piece = readLongLine(offset, end)
      this.scan(piece, line)
      offset += unitsIn(piece)
    }
    this.endLine(line)
  }

  private scan(text: Span, line: i32): void {
    for (let index = 0; index < lengthOf(text);) {
      const written = inline.always(characterAt(text, index))
      const character = encoding.isUtf8 ? fold(written) : written
      if (this.wasInWord && !isInWord(character)) this.step(WORD_END, line)
      this.step(character + 1, line)
      this.wasInWord = isInWord(character)
      index += widthOf(written)
    }
  }

  private endLine(line: i32): void {
    if (this.wasInWord) this.step(WORD_END, line)
    this.state = this.automaton.root
    this.wasInWord = false
  }

  private step(symbol: i32, line: i32): void {
    this.state = this.automaton.step(this.state, symbol)
    const ending = this.state.ending
    if (ending != null) ending.matches!.recordEndingAt(line)
  }
}

function isInWord(character: i32): bool {
  return character == UNDERSCORE || isLetterOrDigit(character)
}
