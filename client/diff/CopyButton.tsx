import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactElement, useState } from 'react'
import { CheckIcon, CopyIcon } from '../compat.ts'
import type { Translate } from '../locales.ts'

const NOTICE_MS = 1500

interface Props {
  read(): Promise<string>
  /** `read` gives only an excerpt. */
  isCut?: boolean
  t: Translate
}

export function CopyButton({ read, isCut = false, t }: Props): ReactElement {
  const [label, setLabel] = useState<'copy' | 'copied' | 'copyFailed'>('copy')

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(await read())
      setLabel('copied')
    } catch {
      setLabel('copyFailed')
    }
    setTimeout(() => setLabel('copy'), NOTICE_MS)
  }

  return (
    <Button
      size="sm"
      icon={label === 'copied' ? <CheckIcon size={14} /> : <CopyIcon size={14} />}
      onClick={() => void copy()}
    >
      {t(isCut && label !== 'copyFailed' ? `${label}Cut` : label)}
    </Button>
  )
}
