// Everything that differs between releases of DSH's web UI, told by what is there rather than by a
// version number.

import type { Context } from '@deepseek-ai/cordis'
import type { SettingsScope } from '@deepseek-ai/dsh-client-runtime/client'
import * as primitives from '@deepseek-ai/dsh-client-ui-primitives'
import type {} from '@deepseek-ai/dsh-client-ui-settings/client'
import type {} from '@deepseek-ai/dsh-client-ui-settings-plugins/client'
import type { ComponentType, FunctionComponent } from 'react'
import { type Mode, NAMESPACE, PACKAGE_NAME } from '../src/patch/names.ts'
import type { Translate } from './locales.ts'
import { loggingErrors } from './register.ts'

declare module '@deepseek-ai/dsh-client-ui-slots' {
  interface SlotMap {
    'plugins.bundle.config': { kind: 'keyed'; scope: 'root' }
    'conversation.chat.commandview': { kind: 'keyed'; scope: 'session' }
    'conversation.approval.detail': { kind: 'single'; scope: 'session' }
  }
}

export type ModeSetting = Pick<SettingsScope<{ mode: Mode }>, 'getSnapshot' | 'subscribe'> & {
  set(field: 'mode', value: Mode): Promise<unknown>
}

export interface SettingsProps {
  setting: ModeSetting
  t: Translate
}

/**
 * Before 0.1.6 a plugin draws a card in a list; from then on it fills a page that DSH frames. From
 * 0.1.7 the setting comes from `configForms`. An absent service or slot never calls back, so all
 * variants are registered.
 */
export function registerSettings(
  ctx: Context,
  Card: FunctionComponent<SettingsProps>,
  Page: FunctionComponent<SettingsProps>,
): void {
  function fillSlots({ slots }: Context, setting: ModeSetting): void {
    const shared = { locale: NAMESPACE, inject: () => ({ setting }) } as const
    slots.inject(
      'settings.plugin.item',
      loggingErrors(ctx, () =>
        slots.register({ name: 'settings.plugin.item', key: NAMESPACE, ...shared }, Card),
      ),
    )
    slots.inject(
      'plugins.bundle.config',
      loggingErrors(ctx, () =>
        slots.register({ name: 'plugins.bundle.config', key: PACKAGE_NAME, ...shared }, Page),
      ),
    )
  }
  ctx.inject(['settingsScope'], (inner) =>
    fillSlots(inner, inner.settingsScope.bind<{ mode: Mode }>({ namespace: NAMESPACE })),
  )
  ctx.inject(['configForms'], (inner) =>
    fillSlots(inner, (inner.get('configForms') as { get(id: string): ModeSetting }).get(NAMESPACE)),
  )
}

type Icon = ComponentType<{ size?: number; className?: string }>

/** Icons lost the size in their names by 0.2.1. */
function icon(name: string, size: number): Icon {
  const icons = primitives as unknown as Record<string, Icon | undefined>
  return icons[`Icon${name}Outline${size}`] ?? icons[`Icon${name}OutlineRegular`] ?? (() => null)
}

export const ChevronIcon = icon('ChevronDown', 14)
export const EditIcon = icon('Edit', 16)
export const CopyIcon = icon('Copy', 16)
export const CheckIcon = icon('Check', 16)
export const InspectIcon = icon('Inspect', 12)
export const DownloadIcon = icon('Download', 16)

export interface CallBlock {
  kind?: string
  callId?: string
  name?: string
  argsRaw?: string
  call?: { argsRaw: string } | null
  /** In code mode on 0.1.0, the last part carries the call's metadata. */
  content?: readonly { type: string; text?: string; meta?: unknown }[]
  isError?: boolean
  error?: { code?: string }
  meta?: unknown
  subCalls?: readonly CallBlock[]
  /** From 0.2.1, a call has a row while its arguments stream. */
  phase?: string
  args?: { text(name: string): string | undefined }
}
