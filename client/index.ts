// The entry of the plugin's browser half.

import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-client-locale/client'
import type {} from '@deepseek-ai/dsh-client-ui-tool/client'
import { NAMESPACE, PACKAGE_NAME, TOOL_NAME } from '../src/patch/names.ts'
import { SettingsCard, SettingsPage } from './card/SettingsCard.tsx'
import { PatchRow } from './chat/PatchRow.tsx'
import { registerSettings } from './compat.ts'
import { en, zh } from './locales.ts'
import css from './styles.css?inline'
import { stopWorker } from './worker/engine.ts'

export const inject = ['slots', 'locale']

export function apply(ctx: Context): void {
  ctx.effect(() => ctx.locale.register(NAMESPACE, { en, zh }))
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
  // The lowest priority wins, should DSH have a row of its own for this name.
  ctx.slots.inject('tool.call.toolview', () =>
    ctx.slots.register({ name: 'tool.call.toolview', key: TOOL_NAME, priority: -1, locale: NAMESPACE }, PatchRow),
  )
}
