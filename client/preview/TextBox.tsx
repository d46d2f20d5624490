import { type MutableRefObject, type ReactElement, type TextareaHTMLAttributes, useEffect, useRef } from 'react'

interface Props extends Omit<TextareaHTMLAttributes<HTMLTextAreaElement>, 'onChange'> {
  value: string
  onChange(value: string): void
  /** Sees text before it goes in, and gives true if it has dealt with it: a huge paste would stall the page. */
  takeOver(inserted: string, box: HTMLTextAreaElement): boolean
  boxRef?: MutableRefObject<HTMLTextAreaElement | null>
}

export function TextBox({ onChange, takeOver, boxRef, ...rest }: Props): ReactElement {
  const ownRef = useRef<HTMLTextAreaElement>(null)
  const ref = boxRef ?? ownRef
  useEffect(() => {
    const box = ref.current!
    function offer(event: ClipboardEvent | InputEvent): void {
      const inserted = ('clipboardData' in event ? event.clipboardData?.getData('text') : event.data) ?? ''
      if (event.cancelable && takeOver(inserted, box)) event.preventDefault()
    }
    const listening = new AbortController()
    for (const type of ['paste', 'beforeinput'] as const) box.addEventListener(type, offer, { signal: listening.signal })
    return () => listening.abort()
  }, [ref, takeOver])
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
