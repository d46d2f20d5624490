// Makes a CRLF behave as the one line break that it is, while each line keeps its own ending.

import { EditorSelection, EditorState, type Extension, Prec, type Range } from '@codemirror/state'
import { Decoration, type DecorationSet, EditorView, keymap } from '@codemirror/view'

const HIDDEN = Decoration.replace({})

function splitsCrLf({ doc }: Pick<EditorState, 'doc'>, position: number): boolean {
  return position > 0 && doc.sliceString(position - 1, position + 1) === '\r\n'
}

/** Decorations of `length` characters from the CR of each CRLF in view. */
function crLfsIn({ viewportLineBlocks, state }: EditorView, length: number): DecorationSet {
  const ranges = viewportLineBlocks.flatMap(({ to }): Range<Decoration>[] =>
    splitsCrLf(state, to) ? [HIDDEN.range(to - 1, to - 1 + length)] : [],
  )
  return Decoration.set(ranges)
}

const keepOutOfCrLf = EditorState.transactionFilter.of((transaction) => {
  const { anchor, head } = transaction.newSelection.main
  const outside = (position: number): number =>
    splitsCrLf({ doc: transaction.newDoc }, position) ? position - 1 : position
  if (outside(anchor) === anchor && outside(head) === head) return transaction
  return [
    transaction,
    { selection: EditorSelection.single(outside(anchor), outside(head)), sequential: true },
  ]
})

function breakLine(view: EditorView): boolean {
  const { state } = view
  const { from, to } = state.doc.lineAt(state.selection.main.head)
  // The last line has no ending, so it takes that of the one above.
  const ending = splitsCrLf(state, to < state.doc.length ? to : from - 1) ? '\r\n' : '\n'
  view.dispatch(state.replaceSelection(ending), { scrollIntoView: true, userEvent: 'input' })
  return true
}

/**
 * The views that a pointer was last used in. Keys step over a CRLF as one unit. A pointer must not:
 * a click past a line's end lands inside the CRLF, and would jump to the next line.
 */
const pointedAt = new WeakSet<EditorView>()

export const crlf: Extension = [
  EditorView.decorations.of((view) => crLfsIn(view, 1)),
  EditorView.atomicRanges.of((view) => (pointedAt.has(view) ? Decoration.none : crLfsIn(view, 2))),
  EditorView.domEventObservers({
    pointerdown: (_event, view) => void pointedAt.add(view),
    keydown: (_event, view) => void pointedAt.delete(view),
    beforeinput: (_event, view) => void pointedAt.delete(view),
  }),
  keepOutOfCrLf,
  Prec.high(keymap.of([{ key: 'Enter', run: breakLine, shift: breakLine }])),
]
