// The patch's text box. A long patch is shown a page at a time, and Select All still means all of it.

import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type KeyboardEvent, type ReactElement, useEffect, useId, useMemo, useRef, useState } from 'react'
import type { Translate } from '../locales.ts'
import type { Draft } from './draft.ts'
import { asShown, fitsOnePage, lineAt, offsetOfLine, type Page, pageAround, withEdit } from './patch-text.ts'
import { TextBox } from './TextBox.tsx'

/** A new object asks for the line to be selected again. */
export interface LineRequest {
  line: number
}

const isAllSelected = (box: HTMLTextAreaElement): boolean => box.selectionEnd - box.selectionStart === box.value.length

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const [start, next] = [offsetOfLine(box.value, line), offsetOfLine(box.value, line + 1)]
  box.focus()
  box.setSelectionRange(start, box.value[next - 1] === '\n' ? next - 1 : next)
  box.scrollTop = (box.scrollHeight * (line - 0.5)) / lineAt(box.value, Infinity) - box.clientHeight / 2
}

export function PatchBox({ draft, request, t }: { draft: Draft; request: LineRequest | undefined; t: Translate }): ReactElement {
  const id = useId()
  const box = useRef<HTMLTextAreaElement | null>(null)
  const replacesAll = useRef(false)
  const text = typeof draft.patch === 'string' ? draft.patch : ''
  // A page that is typed in grows with its text. Any other change of the patch finds its page anew.
  const [view, setView] = useState<{ text: string; page: Page; request?: LineRequest }>(() => ({
    text,
    page: pageAround(text, 0),
  }))
  if (view.text !== text || view.request !== request)
    setView({ text, request, page: pageAround(text, request && view.request !== request ? offsetOfLine(text, request.line) : 0) })
  const { start, end } = view.page
  const [first, last, total] = useMemo(
    () => [start, end - 1, text.length - 1].map((offset) => lineAt(text, offset)),
    [text, start, end],
  )
  const served = useRef<LineRequest>()
  useEffect(() => {
    if (request && served.current !== request) selectLine(box.current!, request.line - first! + 1)
    served.current = request
  }, [request, first])

  function change(value: string): void {
    if (replacesAll.current) return draft.replace(value)
    const edited = withEdit(text.slice(start, end), value)
    const whole = text.slice(0, start) + edited + text.slice(end)
    setView({ text: whole, request, page: { start, end: start + edited.length } })
    draft.edit(whole)
  }

  function takeOver(inserted: string, target: HTMLTextAreaElement): boolean {
    const { value, selectionStart, selectionEnd } = target
    replacesAll.current = isAllSelected(target) && (value !== '' || text === '')
    if (fitsOnePage(inserted) && !(replacesAll.current && inserted.includes('\r'))) return false
    const edited = withEdit(text.slice(start, end), value.slice(0, selectionStart) + inserted + value.slice(selectionEnd))
    draft.replace(replacesAll.current ? inserted : text.slice(0, start) + edited + text.slice(end))
    return true
  }

  function undoReplacing(event: KeyboardEvent): void {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === 'z'
    if (!isUndo || !draft.isJustReplaced || draft.earlier.length === 0) return
    event.preventDefault()
    draft.undo()
  }

  const turnTo = (offset: number): void => setView({ text, request, page: pageAround(text, offset) })
  const isPaged = end - start < text.length
  return (
    <>
      <div className="dap-line">
        <label className="dap-heading" htmlFor={id}>
          {t('patch')}
        </label>
        <span className="dap-actions">
          {isPaged && (
            <>
              <span className="dap-hint">{t('pageLines', { first: first!, last: last!, total: total! })}</span>
              <Button size="sm" aria-disabled={start === 0} onClick={() => turnTo(start - 1)}>
                {t('previousPage')}
              </Button>
              <Button size="sm" aria-disabled={end === text.length} onClick={() => turnTo(end)}>
                {t('nextPage')}
              </Button>
            </>
          )}
          <Button size="sm" aria-disabled={draft.earlier.length === 0} onClick={draft.undo}>
            {t('undo')}
          </Button>
        </span>
      </div>
      <div className="dap-panel dap-patch" data-drop-patch>
        <TextBox
          id={id}
          boxRef={box}
          value={asShown(text.slice(start, end))}
          placeholder={t('patchPlaceholder')}
          onChange={change}
          takeOver={takeOver}
          onKeyDown={undoReplacing}
          onCopy={(event) => {
            if (!isAllSelected(event.currentTarget)) return
            event.preventDefault()
            event.clipboardData.setData('text/plain', text)
          }}
        />
      </div>
    </>
  )
}
