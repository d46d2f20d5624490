// The patch so far, while the model writes it.

import { useEffect, useState } from 'react'
import type { CallBlock } from '../compat.ts'

/**
 * Each sample is parsed whole. Taking one only when the text has grown by this share keeps their
 * sum linear in the patch.
 */
const GROWTH = 1 + 1 / 16
const PAUSE_MS = 300

/** The whole lines so far, closed as if they were the whole patch. */
function closed(text: string): string {
  const lines = text.slice(0, text.lastIndexOf('\n') + 1)
  return lines.includes('*** Begin Patch') && !lines.includes('*** End Patch')
    ? `${lines}*** End Patch\n`
    : lines
}

/** Gives `undefined` unless the call is streaming. */
export function useStreamedPatch({ phase, args }: CallBlock): string | undefined {
  const text = phase === 'preparing' ? (args?.text('input') ?? args?.text('patch')) : undefined
  const [sample, setSample] = useState({ length: 0, patch: '' })
  useEffect(() => {
    if (text === undefined || text.length === sample.length) return undefined
    const take = (): void => setSample({ length: text.length, patch: closed(text) })
    if (text.length >= sample.length * GROWTH) return take()
    const timer = setTimeout(take, PAUSE_MS)
    return () => clearTimeout(timer)
  }, [text, sample])
  return text === undefined ? undefined : sample.patch
}
