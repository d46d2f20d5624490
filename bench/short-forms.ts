// Ranges and replacements, beside what people use for them today.

import { oursOn } from './in-process.ts'
import { faultIn, type Files, flattened } from './appliers.ts'
import type { Disk } from './on-disk.ts'
import type { Contender } from './race.ts'
import type { Job } from './workloads.ts'

const MAX_EDITS = 1000

export async function shortForms(job: Job, disk: Disk): Promise<Contender[]> {
  if (!job.replaces) return []
  const [old, now] = job.replaces
  const replaced = (): Files =>
    new Map([...job.before].map(([path, text]) => [path, text.replaceAll(old, now)]))
  const command = disk.commands(job, false)[0]!
  const tool = (await disk.tool(job))[0]!
  return [
    oursOn(job, 'ours, library'),
    {
      name: 'replaceAll',
      run: () => flattened(replaced()),
      check: (answer) => faultIn(answer as Files, job),
    },
    { ...command, name: 'ours, command' },
    disk.command(
      'sed -i',
      job,
      '',
      'sed',
      '-i',
      `s/${old.replaceAll('.', '\\.')}/${now}/g`,
      ...job.before.keys(),
    ),
    { ...tool, name: 'ours, tool' },
    // `edit` diffs what it changed, which for 100,000 lines does not end in ten minutes.
    ...([...job.before.values()][0]!.split(old, MAX_EDITS).length < MAX_EDITS
      ? [disk.edit(job)]
      : []),
  ]
}
