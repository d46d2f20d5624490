// The entry of the plugin's browser half.

import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-client-locale/client'
import type {} from '@deepseek-ai/dsh-client-ui-tool/client'
import { NAMESPACE, PACKAGE_NAME, TOOL_NAME } from '../src/patch/names.ts'
import { SettingsCard, SettingsPage } from './card/SettingsCard.tsx'
import { PatchRow } from './chat/PatchRow.tsx'
import { registerSettings } from './compat.ts'
import { en, zh } from './locales.ts'
import { harmless } from './register.ts'
import css from './styles.css?inline'
import { stopWorker } from './worker/engine.ts'

/** The lowest wins. It is no round number, since another plugin that came later with the same one would fail the page. */
const ROW_PRIORITY = -1.37

export const inject = ['slots', 'locale']

export function apply(ctx: Context): void {
  ctx.effect(harmless(ctx, () => ctx.locale.register(NAMESPACE, { en, zh })))
  ctx.effect(() => {
    const style = Object.assign(document.createElement('style'), { textContent: css })
    style.dataset.plugin = PACKAGE_NAME
    document.head.append(style)
    return () => {
      style.remove()
      stopWorker()
    }
  })
  registerSettings(ctx, SettingsCard, SettingsPage)
  const row = { name: 'tool.call.toolview', key: TOOL_NAME, priority: ROW_PRIORITY, locale: NAMESPACE } as const
  ctx.slots.inject(
    'tool.call.toolview',
    harmless(ctx, () => ctx.slots.register(row, PatchRow)),
  )
}
