import { isAscii } from '../base/vector'
import { encoding } from '../file/encoding'
import { Hunk, Line } from '../model'
import { LineKind } from '../protocol'

/**
 * The first added line beyond ASCII, if the file is not UTF-8. Its encoding is never guessed, so
 * such a line cannot be written.
 */
export function lineBeyondAscii(hunk: Hunk): Line | null {
  if (encoding.isUtf8) return null
  for (let index = 0; index < hunk.lines.length; index++)
    if (hunk.lines.at(index).kind == LineKind.Added && !isAscii(hunk.lines.at(index).text))
      return hunk.lines.at(index)
  return null
}
