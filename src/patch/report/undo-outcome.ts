// What `/undo-patch` answers. DSH logs a command's answer only as text, so the last line repeats
// the outcome in a form that the page can parse.

export const UNDO_SENTENCES = {
  undone: 'The patch was undone.',
  'already-undone': 'This patch has been undone already.',
  'none-stands': 'This session has no patch to undo.',
  'not-kept':
    'This patch has no Undo, or it is no longer kept. To undo an earlier one, use the button in its row.',
  'in-the-way': 'Nothing was undone, because later changes are in the way.',
  'read-only': 'Nothing was undone, because the session is Read Only.',
  'not-allowed':
    'Nothing was undone, because the session may not change these files. Give it more access first.',
  busy: 'Nothing was undone, because the agent is at work. Wait for it, or stop it.',
  failed: 'Nothing was undone, because reading or writing failed.',
  partial: 'The undo stopped halfway. Check these files, or undo again.',
}

export interface UndoOutcome {
  code: keyof typeof UNDO_SENTENCES
  /** The files that were put back, or that are the reason. */
  paths: string[]
  /** The ids by which a row may know the patch. */
  ids: string[]
}

const TAG = '\nundo format 1: '
const LISTED_PATHS = 20

export function formatOutcome({ code, paths, ids }: UndoOutcome): string {
  const listed = paths.length > LISTED_PATHS ? [...paths.slice(0, LISTED_PATHS), '…'] : paths
  return (
    [UNDO_SENTENCES[code], ...listed].join('\n') +
    TAG +
    [code, ...ids].map(encodeURIComponent).join(' ')
  )
}

/** Gives `undefined` for a text that `formatOutcome` did not write. */
export function parseOutcome(text: string | undefined): UndoOutcome | undefined {
  const at = text?.lastIndexOf(TAG) ?? -1
  if (at < 0) return undefined
  const [code, ...ids] = text!.slice(at + TAG.length).split(' ')
  if (!Object.hasOwn(UNDO_SENTENCES, code!)) return undefined
  return {
    code: code as UndoOutcome['code'],
    paths: text!.slice(0, at).split('\n').slice(1),
    ids: ids.map(decodeURIComponent),
  }
}
