// Finds whole lines around a change, without reading the rest of the file.

import { type Content, textOf } from '../../engine/index.ts'

const CONTEXT_LINES = 3
const FIRST_REACH = 512

export class LineFinder {
  readonly #content: Content
  readonly #endings: string[]
  readonly #isInReach: (units: number) => boolean

  /** No end of a line is sought further than `isInReach` allows. */
  constructor(content: Content, endings: string[], isInReach: (units: number) => boolean) {
    this.#content = content
    this.#endings = endings
    this.#isInReach = isInReach
  }

  isEnding(character: string): boolean {
    return this.#endings.includes(character)
  }

  /** The offset of the first, or the last, line ending in this part. */
  #endingIn(start: number, end: number, method: 'indexOf' | 'lastIndexOf'): number | undefined {
    const slice = this.#content.slice(start, end)
    const part = typeof slice === 'string' ? slice : slice.toArray()
    let best = -1
    for (const ending of this.#endings) {
      const index =
        typeof part === 'string' ? part[method](ending) : part[method](ending.charCodeAt(0))
      const isBetter = method === 'indexOf' ? index < best : index > best
      if (index >= 0 && (best < 0 || isBetter)) best = index
    }
    return best < 0 ? undefined : start + best
  }

  #splitsCrLf(offset: number): boolean {
    return (
      this.#endings.length > 1 &&
      offset > 0 &&
      textOf(this.#content.slice(offset - 1, offset + 1)) === '\r\n'
    )
  }

  /** The start of the line that holds `offset`. `undefined` if that is out of reach. */
  startOf(offset: number): number | undefined {
    let end = this.#splitsCrLf(offset) ? offset - 1 : offset
    for (let reach = FIRST_REACH; end > 0; end -= reach, reach *= 2) {
      if (!this.#isInReach(offset - end)) return undefined
      const found = this.#endingIn(Math.max(end - reach, 0), end, 'lastIndexOf')
      if (found !== undefined) return found + 1
    }
    return 0
  }

  /**
   * The offset after the ending of the line that holds `offset`. `undefined` if that is out of
   * reach.
   */
  endOf(offset: number): number | undefined {
    let start = offset
    for (let reach = FIRST_REACH; start < this.#content.length; start += reach, reach *= 2) {
      if (!this.#isInReach(start - offset)) return undefined
      const found = this.#endingIn(start, start + reach, 'indexOf')
      if (found !== undefined) return this.#splitsCrLf(found + 1) ? found + 2 : found + 1
    }
    return this.#content.length
  }

  /**
   * Widens the lines from `start` up to `end` by their context, but not past `floor` and `ceiling`.
   * `above` is the number of lines that were added before them.
   */
  around(
    start: number,
    end: number,
    floor: number,
    ceiling: number,
  ): { from: number; above: number; to: number } {
    let from = start
    let above = 0
    let to = end
    for (; above < CONTEXT_LINES && from > floor; above++) {
      const next = this.startOf(from - 1)
      if (next === undefined || next < floor) break
      from = next
    }
    for (let below = 0; below < CONTEXT_LINES && to < ceiling; below++) {
      const next = this.endOf(to)
      if (next === undefined || next > ceiling) break
      to = next
    }
    return { from, above, to }
  }
}
