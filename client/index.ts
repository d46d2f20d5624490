// The entry of the plugin's browser half.

import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-client-locale/client'
import type {} from '@deepseek-ai/dsh-client-ui-tool/client'
import { NAMESPACE, PACKAGE_NAME, TOOL_NAME, UNDO_COMMAND } from '../src/patch/names.ts'
import { SettingsCard, SettingsPage } from './card/SettingsCard.tsx'
import { ApprovalDetail } from './chat/ApprovalDetail.tsx'
import { PatchRow } from './chat/PatchRow.tsx'
import { UndoRow } from './chat/UndoRow.tsx'
import { registerSettings } from './compat.ts'
import { en, zh } from './locales.ts'
import { loggingErrors } from './register.ts'
import css from './styles.css?inline'
import { stopWorker } from './worker/engine.ts'

/**
 * The lowest priority wins a slot. Ours is no round number, since another plugin that came later
 * with the same one would fail the page.
 */
const PRIORITY = -1.37
const APPROVAL_DETAIL = 'conversation.approval.detail'
const COMMAND_VIEW = 'conversation.chat.commandview'

interface Commands {
  execute(
    sessionId: string,
    line: string,
    images: [],
  ): Promise<{ value?: { result: { text?: string } } }>
}

export const inject = ['slots', 'locale']

export function apply(ctx: Context): void {
  ctx.effect(loggingErrors(ctx, () => ctx.locale.register(NAMESPACE, { en, zh })))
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
  registerChat(ctx)
}

function registerChat(ctx: Context): void {
  const shared = { priority: PRIORITY, locale: NAMESPACE } as const
  const details = (): unknown[] =>
    ctx.slots.entries(APPROVAL_DETAIL).map(({ component }) => component)
  let commands: Commands | undefined
  ctx.inject(
    ['remote', 'remote.commands'],
    (inner) =>
      void (commands = (inner as unknown as { remote: { commands: Commands } }).remote.commands),
  )
  const lookups = (sessionId: string): object => ({
    undo: async (id: string) =>
      (await commands?.execute(sessionId, `/${UNDO_COMMAND} ${id}`, []))?.value?.result.text,
    promptShowsPatch: () => details().includes(ApprovalDetail),
    displaced: () => details().find((component) => component !== ApprovalDetail),
  })
  ctx.slots.inject(
    'tool.call.toolview',
    loggingErrors(ctx, () =>
      ctx.slots.register(
        { name: 'tool.call.toolview', key: TOOL_NAME, inject: lookups, ...shared },
        PatchRow as never,
      ),
    ),
  )
  ctx.slots.inject(
    COMMAND_VIEW,
    loggingErrors(ctx, () =>
      ctx.slots.register({ name: COMMAND_VIEW, key: UNDO_COMMAND, ...shared }, UndoRow as never),
    ),
  )
  // 0.1.0 has no such slot, and never calls back.
  ctx.slots.inject(
    APPROVAL_DETAIL,
    loggingErrors(ctx, () =>
      ctx.slots.register(
        { name: APPROVAL_DETAIL, inject: lookups, ...shared },
        ApprovalDetail as never,
      ),
    ),
  )
}
