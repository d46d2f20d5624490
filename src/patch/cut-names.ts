// Checks that each Paste names one Cut, and that each Cut is pasted.

import { clip, type CutOrPaste } from '../engine/index.ts'
import type { Task } from './parse.ts'
import type { Facts } from './refusal/problem.ts'

const NAME_WIDTH = 80
const LISTED_NAMES = 10

const quoted = (name: string): string => `"${clip(name, NAME_WIDTH)}"`

export function problemsOfNames(tasks: Task[]): Facts[] {
  const markers = tasks.flatMap(({ parsed }) => parsed.cutsAndPastes ?? [])
  const namesOf = (wanted: CutOrPaste['kind']): Set<string> =>
    new Set(markers.flatMap(({ kind, name }) => (kind === wanted ? name : [])))
  const cut = namesOf('cut')
  const pasted = namesOf('paste')
  const known = [...cut].slice(0, LISTED_NAMES).map(quoted).join(', ')
  const seen = new Set<string>()

  function faultOf({ kind, name }: CutOrPaste): string | undefined {
    if (kind === 'paste') {
      if (cut.has(name)) return undefined
      return `no Cut is named ${quoted(name)}. ${known ? `The Cuts are ${known}` : 'A Paste needs its "*** Cut:" in the same patch'}`
    }
    if (seen.has(name)) return `two Cuts are named ${quoted(name)}. Give each its own name`
    seen.add(name)
    if (pasted.has(name)) return undefined
    return `the Cut ${quoted(name)} is never pasted, so its lines would be lost. Add its "*** Paste:" line, with no "+" before it, or leave out the Cut to remove them`
  }

  return markers.flatMap((marker): Facts[] => {
    const detail = faultOf(marker)
    return detail
      ? [
          {
            code: marker.kind === 'cut' ? 'bad-cut' : 'bad-paste',
            patchLine: marker.patchLine,
            detail,
          },
        ]
      : []
  })
}
