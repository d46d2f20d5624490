// The DSH plugin's entry.

import type { Context } from '@deepseek-ai/cordis'
import Schema from '@deepseek-ai/schemastery'
import { DEFAULT_MODE, type Mode, MODES, NAMESPACE } from '../patch/names.ts'
import { currentValue, type Live, liveField, registerSettings } from './compat.ts'
import { offerTool } from './offer.ts'
import { registerUndo } from './undo/command.ts'
import { UndoStore } from './undo/store.ts'

const modeField = (): Schema<Mode> =>
  Schema.union(MODES)
    .default(DEFAULT_MODE)
    .description('Which models are offered the apply_patch tool.')

export const name = NAMESPACE
export const inject = ['tools', 'fs', 'systemPrompt']
export const Config = Schema.object({ mode: liveField(modeField()) })

export function apply(ctx: Context, config: { mode: Live<Mode> }): void {
  // A volatile field does not survive `settings.register`, so that gets a plain copy of the field.
  const stored = registerSettings(ctx, NAMESPACE, Schema.object({ mode: modeField() }), {
    mode: currentValue(config.mode),
  })
  const homePath = ctx.get('dshHomePath') as ((name: string) => string) | undefined
  const undoStore = homePath && new UndoStore(homePath(`${NAMESPACE}-undo`))
  if (undoStore) registerUndo(ctx, undoStore)
  offerTool(ctx, undoStore, () => stored()?.mode ?? currentValue(config.mode))
}
