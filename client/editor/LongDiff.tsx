// A diff too long for the page to hold. Selecting, copying and Find work on all of it, though only
// a screenful is drawn.

import { openSearchPanel } from '@codemirror/search'
import { Compartment, EditorState, type Range } from '@codemirror/state'
import { Decoration, type DecorationSet, EditorView, gutter, GutterMarker } from '@codemirror/view'
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactElement, useLayoutEffect, useRef } from 'react'
import type { Row } from '../diff/rows.ts'
import { markChanges } from '../diff/words.ts'
import type { Translate } from '../locales.ts'
import { baseExtensions } from './base.ts'

const ofRows = new Compartment()
const CHANGED = Decoration.mark({ tagName: 'mark' })

class Margin extends GutterMarker {
  readonly #row: Row

  constructor(row: Row) {
    super()
    this.#row = row
  }

  override eq(other: Margin): boolean {
    return other.#row === this.#row
  }

  override toDOM(): Node {
    const { oldLine = '', newLine = '', sign = '' } = this.#row
    const margin = Object.assign(document.createElement('div'), { className: 'dap-margin' })
    margin.dataset.sign = sign
    for (const [className, text] of [
      ['dap-number', oldLine],
      ['dap-number', newLine],
      ['dap-sign', sign],
    ])
      margin.append(Object.assign(document.createElement('span'), { className, textContent: text }))
    return margin
  }
}

function decorationsOf(rows: Row[], { viewportLineBlocks, state }: EditorView): DecorationSet {
  const ranges: Range<Decoration>[] = []
  for (const { from } of viewportLineBlocks) {
    const { sign, text, against, ending } = rows[state.doc.lineAt(from).number - 1]!
    const attributes = {
      ...(sign ? { 'data-sign': sign } : { class: 'dap-hunk' }),
      ...(ending && { 'data-ending': ending }),
    }
    ranges.push(Decoration.line({ attributes }).range(from))
    let start = from
    for (const { text: part, isChanged } of markChanges(text, against)) {
      if (isChanged) ranges.push(CHANGED.range(start, start + part.length))
      start += part.length
    }
  }
  return Decoration.set(ranges, true)
}

export function LongDiff({
  rows,
  label,
  t,
}: {
  rows: Row[]
  label: string
  t: Translate
}): ReactElement {
  const parent = useRef<HTMLDivElement>(null)
  const view = useRef<EditorView>()
  useLayoutEffect(() => {
    const extensions = [baseExtensions(label, t), EditorState.readOnly.of(true), ofRows.of([])]
    const created = (view.current = new EditorView({ parent: parent.current!, extensions }))
    return () => created.destroy()
  }, [label, t])

  // New rows go into the same view, so that it keeps its scroll position and its search.
  useLayoutEffect(() => {
    const shown = view.current!
    const extensions = [
      EditorView.decorations.of((one) => decorationsOf(rows, one)),
      gutter({
        lineMarker: ({ state }, { from }) => new Margin(rows[state.doc.lineAt(from).number - 1]!),
      }),
    ]
    shown.dispatch({
      changes: {
        from: 0,
        to: shown.state.doc.length,
        insert: rows.map(({ text }) => text).join('\n'),
      },
      effects: [ofRows.reconfigure(extensions), shown.scrollSnapshot()],
    })
  }, [rows, label, t])

  return (
    <div className="dap-editor dap-long-diff" ref={parent}>
      <Button size="sm" className="dap-find" onClick={() => openSearchPanel(view.current!)}>
        {t('find')}
      </Button>
    </div>
  )
}
