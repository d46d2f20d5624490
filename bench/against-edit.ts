// The tool beside DSH's own `edit`, which takes one change in each call and wants the file read
// first.

import type { Disk } from './on-disk.ts'
import type { Contender } from './race.ts'
import type { Job } from './workloads.ts'

export const EDIT_WORKLOADS = /^(20 KB, (1|20) exact|9 MB, 3 exact)$/

/** What the model must write. */
export interface Effort {
  calls: number
  characters: number
}

type Call = [tool: string, args: object]

/** Each changed line stands once, so neither side needs context. */
function callsFor({ before, patch }: Job): { ours: Call[]; edit: Call[] } {
  const [path] = before.keys()
  const changes = [...patch.matchAll(/^-(.*)\n\+(.*)$/gm)]
  const input = `*** Begin Patch\n*** Update File: ${path}\n${changes.map(([hunk]) => `@@\n${hunk}\n`).join('')}*** End Patch\n`
  const text = before.get(path!)!
  // Where a line is part of another one, `edit` needs its line breaks too.
  const edits = changes.map(([, old, now]): Call => {
    const edge = text.split(old!, 3).length > 2 ? '\n' : ''
    return [
      'edit',
      { file_path: path, old_string: edge + old + edge, new_string: edge + now + edge },
    ]
  })
  return { ours: [['apply_patch', { input }]], edit: edits }
}

export function effortsFor(job: Job): Record<string, Effort> {
  const effortOf = (calls: Call[]): Effort => ({
    calls: calls.length,
    characters: calls.reduce((sum, [, args]) => sum + JSON.stringify(args).length, 0),
  })
  const { ours, edit } = callsFor(job)
  return { ours: effortOf(ours), edit: effortOf(edit) }
}

/** The `read` is neither timed nor counted. */
export async function againstEdit(job: Job, disk: Disk): Promise<Contender[]> {
  const { call } = await disk.services()
  return Object.entries(callsFor(job)).map(([name, calls]) => {
    async function run(): Promise<boolean> {
      for (const [tool, args] of calls) if ((await call(tool, args)).isError) return false
      return true
    }
    return disk.afterReading(disk.contender(name, job, run), job)
  })
}
