import { type MutableRefObject, type ReactElement, type TextareaHTMLAttributes, useEffect, useRef } from 'react'

/** A browser lays out all of a text box at once, which for more than this takes a visible moment. */
export const MAX_CHARACTERS = 40_000
const MAX_LINES = 1000

export function fitsTextBox(text: string): boolean {
  return text.length <= MAX_CHARACTERS && text.split('\n').length <= MAX_LINES
}

interface Props extends Omit<TextareaHTMLAttributes<HTMLTextAreaElement>, 'onChange'> {
  value: string
  /** Gets a Blob for a text that was too large to let in. */
  onChange(content: string | Blob): void
  boxRef?: MutableRefObject<HTMLTextAreaElement | null>
}

export function TextBox({ onChange, boxRef, ...rest }: Props): ReactElement {
  const ownRef = useRef<HTMLTextAreaElement>(null)
  const ref = boxRef ?? ownRef
  useEffect(() => {
    const box = ref.current!
    function divert(event: ClipboardEvent | InputEvent): void {
      const inserted = ('clipboardData' in event ? event.clipboardData?.getData('text') : event.data) ?? ''
      if (fitsTextBox(inserted)) return
      event.preventDefault()
      onChange(new Blob([box.value.slice(0, box.selectionStart), inserted, box.value.slice(box.selectionEnd)]))
    }
    const listening = new AbortController()
    for (const type of ['paste', 'beforeinput'] as const) box.addEventListener(type, divert, { signal: listening.signal })
    return () => listening.abort()
  }, [ref, onChange])
  return (
    <textarea
      ref={ref}
      className="dap-box"
      wrap="off"
      spellCheck={false}
      autoCapitalize="off"
      autoComplete="off"
      onChange={({ target }) => onChange(target.value)}
      {...rest}
    />
  )
}
