// Makes a CRLF behave as the one line break that it is, while each line keeps its own ending.

import { EditorSelection, EditorState, type Extension, Prec, type Range } from '@codemirror/state'
import { Decoration, type DecorationSet, EditorView, keymap } from '@codemirror/view'

const HIDDEN = Decoration.replace({})

function splitsCrLf({ doc }: Pick<EditorState, 'doc'>, position: number): boolean {
  return position > 0 && doc.sliceString(position - 1, position + 1) === '\r\n'
}

/** From each such CR in view, so many characters. */
function crLfsIn({ viewportLineBlocks, state }: EditorView, length: number): DecorationSet {
  const ranges = viewportLineBlocks.flatMap(({ to }): Range<Decoration>[] =>
    splitsCrLf(state, to) ? [HIDDEN.range(to - 1, to - 1 + length)] : [],
  )
  return Decoration.set(ranges)
}

const keepOutOfCrLf = EditorState.transactionFilter.of((transaction) => {
  const { anchor, head } = transaction.newSelection.main
  const outside = (position: number): number => position - Number(splitsCrLf({ doc: transaction.newDoc }, position))
  if (outside(anchor) === anchor && outside(head) === head) return transaction
  return [transaction, { selection: EditorSelection.single(outside(anchor), outside(head)), sequential: true }]
})

function breakLine(view: EditorView): boolean {
  const { state } = view
  const ending = splitsCrLf(state, state.doc.lineAt(state.selection.main.head).to) ? '\r\n' : '\n'
  view.dispatch(state.replaceSelection(ending), { scrollIntoView: true, userEvent: 'input' })
  return true
}

export const crlf: Extension = [
  EditorView.decorations.of((view) => crLfsIn(view, 1)),
  EditorView.atomicRanges.of((view) => crLfsIn(view, 2)),
  keepOutOfCrLf,
  Prec.high(keymap.of([{ key: 'Enter', run: breakLine, shift: breakLine }])),
]
