import { type RefObject, useEffect, useRef } from 'react'

export const FOCUSABLE = 'button:enabled, summary, [contenteditable=true], [tabindex="0"]'

/**
 * When the element that has the focus goes, the focus moves to the nearest one that stays, and not
 * to the page.
 */
export function useKeptFocus(): RefObject<HTMLDivElement> {
  const root = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const element = root.current!
    let focusPath: Element[] = []
    const remember = (event: FocusEvent): void =>
      void (focusPath = event.composedPath() as Element[])
    const observer = new MutationObserver(() => {
      if (focusPath.length === 0 || focusPath[0]!.isConnected) return
      const around = focusPath.splice(0)
      if (document.activeElement === document.body)
        around
          .find((one) => one.isConnected && one.querySelector(FOCUSABLE))
          ?.querySelector<HTMLElement>(FOCUSABLE)!
          .focus()
    })
    element.addEventListener('focusin', remember)
    observer.observe(element, { childList: true, subtree: true })
    return () => {
      element.removeEventListener('focusin', remember)
      observer.disconnect()
    }
  }, [])
  return root
}
