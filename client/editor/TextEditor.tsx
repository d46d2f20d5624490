import { history, historyKeymap, isolateHistory, undo } from '@codemirror/commands'
import { EditorState, StateEffect, type Transaction } from '@codemirror/state'
import {
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder as showPlaceholder,
} from '@codemirror/view'
import { type ReactElement, type Ref, useImperativeHandle, useLayoutEffect, useRef } from 'react'
import type { Translate } from '../locales.ts'
import { baseExtensions } from './base.ts'
import { crlf } from './crlf.ts'

export interface EditorControls {
  undo(): void
  selectLine(line: number): void
}

/** Holds the text's history while no editor shows it. */
export interface EditorMemory {
  state?: unknown
}

interface Props {
  value: string
  label: string
  placeholder: string
  onChange(value: string, replacesAll: boolean): void
  controls?: Ref<EditorControls>
  memory?: EditorMemory
  t: Translate
}

function replacesAll({ changes, startState: { doc } }: Transaction): boolean {
  let removed = 0
  changes.iterChangedRanges((from, to) => (removed += to - from))
  return removed === doc.length
}

export function TextEditor({
  value,
  label,
  placeholder,
  onChange,
  controls,
  memory,
  t,
}: Props): ReactElement {
  const parent = useRef<HTMLDivElement>(null)
  const view = useRef<EditorView>()
  /** The last text that React and the editor both knew. */
  const agreed = useRef<string>()
  const latest = useRef({ value, onChange, t })
  useLayoutEffect(() => void (latest.current = { value, onChange, t }))

  useLayoutEffect(() => {
    const extensions = [
      baseExtensions(label, latest.current.t),
      crlf,
      history(),
      keymap.of(historyKeymap),
      lineNumbers(),
      highlightSpecialChars(),
      showPlaceholder(placeholder),
      // Dropped files are the preview's to handle.
      EditorView.domEventHandlers({
        drop: ({ dataTransfer }) => dataTransfer?.types.includes('Files'),
      }),
    ]
    const kept = memory?.state as EditorState | undefined
    const created = new EditorView({
      parent: parent.current!,
      state:
        kept?.update({ effects: StateEffect.reconfigure.of(extensions) }).state ??
        EditorState.create({ doc: latest.current.value, extensions }),
      dispatchTransactions(transactions) {
        created.update(transactions)
        const typed = transactions.filter((one) => one.docChanged && !one.isUserEvent('set'))
        if (typed.length > 0)
          latest.current.onChange(
            (agreed.current = created.state.doc.toString()),
            typed.some(replacesAll),
          )
      },
    })
    view.current = created
    agreed.current = created.state.doc.toString()
    return () => {
      if (memory) memory.state = created.state
      created.destroy()
    }
  }, [label, placeholder, memory])

  useLayoutEffect(() => {
    if (value === agreed.current) return
    const { length } = view.current!.state.doc
    agreed.current = value
    const annotations = isolateHistory.of('full')
    view.current!.dispatch({
      changes: { from: 0, to: length, insert: value },
      annotations,
      userEvent: 'set',
    })
  })

  useImperativeHandle(controls, () => ({
    undo: () => undo(view.current!),
    selectLine(number) {
      const { doc } = view.current!.state
      const { from, to } = doc.line(Math.min(number, doc.lines))
      view.current!.dispatch({
        selection: { anchor: from, head: to },
        effects: EditorView.scrollIntoView(from, { y: 'center' }),
      })
      view.current!.focus()
    },
  }))

  return <div className="dap-editor" ref={parent} />
}
