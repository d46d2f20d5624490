// The texts of a patch's Cuts. They are all taken before its first operation, since a Paste may
// come before its Cut.

import type { Content, CutLines, HunkOptions, Outcome } from '../../engine/index.ts'
import { MAX_PASTED_LINES, MAX_PASTED_UNITS, pastLimit } from '../limits.ts'
import type { Task } from '../parse.ts'
import { Declined } from '../refusal/problem.ts'
import type { Pasted } from './revision.ts'
import type { Item, Tree } from './tree.ts'

interface Cut extends CutLines {
  text: Content
  file: Item
  path: string
}

const markersOf = (
  { parsed }: Task,
  wanted: 'cut' | 'paste',
): NonNullable<Task['parsed']['cutsAndPastes']> =>
  parsed.cutsAndPastes?.filter(({ kind }) => kind === wanted) ?? []

export class Clipboard {
  readonly #cuts = new Map<string, Cut>()

  /**
   * `place` applies a task's hunks as a trial, to find its Cuts. A Cut that is not found is left
   * out here, and refused when its task runs.
   */
  constructor(tasks: Task[], tree: Tree, place: (task: Task, content: Content) => Outcome) {
    for (const task of tasks.filter((one) => markersOf(one, 'cut').length > 0)) {
      try {
        const file = tree.followed(tree.slot(task.path, task.patchLine)).item
        if (file) this.#take(task, file, tree.content(file), place)
      } catch (error) {
        if (!(error instanceof Declined)) throw error
      }
    }
    this.#expectWithinLimit(tasks)
  }

  #take(
    task: Task,
    file: Item,
    content: Content,
    place: (task: Task, content: Content) => Outcome,
  ): void {
    const names = new Map(markersOf(task, 'cut').map(({ patchLine, name }) => [patchLine, name]))
    for (const lines of place(task, content).cuts ?? [])
      this.#cuts.set(names.get(lines.patchLine)!, {
        ...lines,
        text: content.slice(lines.start, lines.end),
        file,
        path: task.path,
      })
  }

  #expectWithinLimit(tasks: Task[]): void {
    let units = 0
    let lines = 0
    for (const { name, shift, patchLine } of tasks.flatMap((task) => markersOf(task, 'paste'))) {
      const { text = '', count = 0 } = this.#cuts.get(name) ?? {}
      units += text.length + count * Math.max(shift, 0)
      lines += count
      if (units > MAX_PASTED_UNITS || lines > MAX_PASTED_LINES) throw pastLimit('pasted', patchLine)
    }
  }

  /** Whether all of a task's Cuts were taken from this file. */
  hasCutsOf(task: Task, file: Item): boolean {
    return markersOf(task, 'cut').every(({ name }) => this.#cuts.get(name)?.file === file)
  }

  /** The texts for a task's Pastes. `file` is `undefined` if the task adds it. */
  pastesFor(task: Task, file: Item | undefined): HunkOptions['pastes'] {
    return new Map(
      markersOf(task, 'paste').flatMap(({ name, patchLine }) => {
        const cut = this.#cuts.get(name)
        return cut
          ? [[patchLine, { text: cut.text, isUtf8: cut.isUtf8, isSameFile: cut.file === file }]]
          : []
      }),
    )
  }

  pastedBy(task: Task): Pasted[] {
    return markersOf(task, 'paste').flatMap(({ name, shift }) => {
      const cut = this.#cuts.get(name)
      return cut ? { from: cut.path, first: cut.line, last: cut.line + cut.count - 1, shift } : []
    })
  }
}
