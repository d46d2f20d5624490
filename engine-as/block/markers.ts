// Lines that pair up whatever their indentation: the markers of a merge conflict, and the
// conditions of the C preprocessor and of Make. They end no block, but open one of their own.

import { TAB } from '../base/ascii'
import { isText, startsWith } from '../base/compare'
import { isSpace, trimStart } from '../base/space'
import { drop, EMPTY, firstByte, Span } from '../base/span'
import { spendSteps } from '../base/steps'
import { firstWord, isAmong } from '../base/words'
import { file, lineText, prefetch } from '../file'
import { NOWHERE } from '../model'
import { Syntax } from '../protocol'
import { languageHas } from './syntax'

export enum Marker {
  None,
  Opening,
  Middle,
  Closing,
}

export function conflictMarkerOf(line: Span): Marker {
  if (isSpace(firstByte(line))) return Marker.None
  if (startsWith(line, '<<<<<<< ')) return Marker.Opening
  if (startsWith(line, '>>>>>>> ')) return Marker.Closing
  return startsWith(line, '||||||| ') || isText(line, '=======') ? Marker.Middle : Marker.None
}

export function conditionMarkerOf(line: Span): Marker {
  const code = trimStart(line)
  let word = EMPTY
  if (languageHas(Syntax.Preprocessor) && startsWith(code, '#'))
    word = firstWord(trimStart(drop(code, 1)))
  if (languageHas(Syntax.Make) && firstByte(line) != TAB) word = firstWord(code)
  if (isAmong(word, 'if ifdef ifndef ifeq ifneq')) return Marker.Opening
  if (isAmong(word, 'endif')) return Marker.Closing
  return isAmong(word, 'else elif') ? Marker.Middle : Marker.None
}

/**
 * The marker that closes the conflict or the condition at line `first`. NOWHERE if it is never
 * closed, or if `first` is no opening or middle marker.
 */
export function closingMarker(first: i32): i32 {
  const markerOf =
    conflictMarkerOf(lineText(first)) != Marker.None ? conflictMarkerOf : conditionMarkerOf
  const own = markerOf(lineText(first))
  if (own == Marker.None || own == Marker.Closing) return NOWHERE
  for (let line = first + 1, open = 1; line < file.lineCount; line++) {
    spendSteps()
    prefetch(line, file.lineCount)
    const marker = markerOf(lineText(line))
    if (marker == Marker.Opening) open++
    if (marker == Marker.Closing && --open == 0) return line
  }
  return NOWHERE
}
