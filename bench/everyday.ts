// Everyday calls, each beside what a user would do otherwise, or beside the plain patch that it
// should be close to.

import { closeSync, fsyncSync, openSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { applyDiff } from '@openai/agents-core'
import { applyPatchToDirectory, createEditor } from '../lib/node.js'
import { oursOn } from './in-process.ts'
import { COMMAND, type Disk } from './on-disk.ts'
import type { Contender } from './race.ts'
import type { Job } from './workloads.ts'

/** A host that is this large takes long to start another program. */
const HOST_BYTES = 400_000_000
const MOVED_SHARE = 0.25

interface Comparison {
  /** The name lists the two contenders, in their order. */
  name: string
  workload: string
  contenders(job: Job, disk: Disk): Promise<Contender[]> | Contender[]
}

const envelope = (body: string): string => `*** Begin Patch\n${body}*** End Patch\n`
const pathIn = ({ before }: Job): string => [...before.keys()][0]!
const hunksIn = ({ patch }: Job): string =>
  patch.slice(patch.indexOf('@@'), patch.lastIndexOf('*** End Patch'))
const ourTool = async (job: Job, disk: Disk): Promise<Contender> => (await disk.tool(job))[0]!

/**
 * To a session that has seen them, the files of the next run have changed, and it may not delete
 * lines unseen.
 */
async function inNewSession(job: Job, disk: Disk): Promise<Contender> {
  const { agent, apply, assemble, newAgent } = await disk.services()
  let who = agent
  const contender = disk.contender('', job, async () => !(await apply(job.patch, { who })).isError)
  async function prepare(): Promise<void> {
    contender.prepare!()
    await assemble((who = await newAgent('gpt-5')))
  }
  return { ...contender, prepare }
}

let ballast: Buffer | undefined

function inLargeHost(
  apply: (job: Job, folder: string) => Promise<unknown>,
): Comparison['contenders'] {
  return (job, disk) => {
    ballast ??= Buffer.alloc(HOST_BYTES, 1)
    function withApplyDiff(): boolean {
      const path = join(disk.folder, pathIn(job))
      const text = applyDiff(readFileSync(path, 'utf8'), hunksIn(job))
      const descriptor = openSync(path, 'w')
      writeFileSync(descriptor, text)
      fsyncSync(descriptor)
      closeSync(descriptor)
      return true
    }
    return [
      disk.contender('', job, () => apply(job, disk.folder).then(Boolean)),
      disk.contender('', job, withApplyDiff),
    ]
  }
}

async function deletingAll(job: Job, disk: Disk): Promise<Contender[]> {
  const patch = envelope(
    [...job.before.keys()].map((path) => `*** Delete File: ${path}\n`).join(''),
  )
  return [
    await inNewSession({ ...job, patch, after: new Map() }, disk),
    await inNewSession(job, disk),
  ]
}

function oneUpdateEach(job: Job): Contender[] {
  const patch = envelope(hunksIn(job).replace(/^@@$/gm, `*** Update File: ${pathIn(job)}\n@@`))
  return [oursOn(job, '', patch), oursOn(job, '')]
}

function checking(job: Job, disk: Disk): Contender[] {
  const unchanged = { ...job, after: job.before }
  return [
    disk.command('', unchanged, job.patch, process.execPath, COMMAND, '--check'),
    disk.command('', unchanged, job.diff, 'git', 'apply', '--check'),
  ]
}

/** A quarter of the file goes to a new one: by Cut and Paste, and by typing it twice. */
function splitting(job: Job): [Job, Job] {
  const path = pathIn(job)
  const lines = job.before.get(path)!.split(/(?<=\n)/)
  const isUnique = (line: string, index: number): boolean =>
    line.startsWith('function ') &&
    lines.indexOf(line) === index &&
    lines.lastIndexOf(line) === index
  const from = (share: number): number =>
    lines.findIndex((line, index) => index >= lines.length * share && isUnique(line, index))
  const start = from(MOVED_SHARE)
  const end = from(2 * MOVED_SHARE)
  const moved = lines.slice(start, end)
  const after = new Map([
    [path, lines.toSpliced(start, end - start).join('')],
    ['part.js', moved.join('')],
  ])
  const patchOf = (removal: string, addition: string): Job => ({
    ...job,
    after,
    patch: envelope(
      `*** Update File: ${path}\n@@\n${removal} ${lines[end]}*** Add File: part.js\n${addition}`,
    ),
  })
  return [
    patchOf(`-${moved[0]}*** Through\n*** Cut: part\n`, '*** Paste: part\n'),
    patchOf(`-${moved.join('-')}`, `+${moved.join('+')}`),
  ]
}

async function undoing(job: Job, disk: Disk): Promise<Contender[]> {
  const patching = await ourTool(job, disk)
  const { ctx, agent } = await disk.services()
  async function undo(): Promise<boolean> {
    const execution = await ctx.commands.execute(
      agent,
      '/undo-patch',
      [],
      new AbortController().signal,
    )
    return execution?.result.kind === 'success'
  }
  async function prepare(): Promise<void> {
    await patching.prepare!()
    await patching.run()
  }
  return [{ ...disk.contender('', { ...job, after: job.before }, undo), prepare }, patching]
}

/** The rule reads each `edit` that it is shown. */
async function guarded(job: Job, disk: Disk): Promise<Contender[]> {
  const plain = await ourTool(job, disk)
  const { ctx } = await disk.services()
  async function run(): Promise<unknown> {
    const dispose = ctx.tools.guard(({ name, arguments: args }) =>
      name === 'edit' && JSON.stringify(args).includes('PRIVATE KEY') ? 'no keys' : undefined,
    )
    try {
      return await plain.run()
    } finally {
      dispose()
    }
  }
  return [{ ...plain, run }, plain]
}

const inSmallAndLarge = (name: string, contenders: Comparison['contenders']): Comparison[] => [
  { name: `${name}, 20 KB`, workload: 'a typical patch', contenders },
  { name: `${name}, 9 MB`, workload: '9 MB, 20 exact', contenders },
]

export const COMPARISONS: Comparison[] = [
  {
    name: 'createEditor / applyDiff and a synced write, 20 KB',
    workload: '20 KB, 3 exact',
    contenders: inLargeHost((job, folder) =>
      createEditor(folder).updateFile({ path: pathIn(job), diff: hunksIn(job) }),
    ),
  },
  {
    name: 'applyPatchToDirectory / applyDiff and a synced write, 20 KB',
    workload: '20 KB, 3 exact',
    contenders: inLargeHost((job, folder) => applyPatchToDirectory(job.patch, folder)),
  },
  {
    name: 'Tool: deleting / updating, 500 files',
    workload: '500 small files',
    contenders: deletingAll,
  },
  {
    name: '--check / git apply --check, 500 files',
    workload: '500 small files',
    contenders: checking,
  },
  {
    name: 'Library: twenty Updates / one Update, 9 MB',
    workload: '9 MB, 20 exact',
    contenders: oneUpdateEach,
  },
  ...inSmallAndLarge('Library: Cut and Paste / retyping', (job) =>
    splitting(job).map((one) => oursOn(one, '')),
  ),
  ...inSmallAndLarge('Tool: Cut and Paste / retyping', async (job, disk) => {
    const [pasting, retyping] = splitting(job)
    return [await inNewSession(pasting, disk), await inNewSession(retyping, disk)]
  }),
  ...inSmallAndLarge('Tool: Undo / the patch', undoing),
  ...inSmallAndLarge('Tool: with a guard / without', guarded),
]

/** Frees the large host's memory, which would slow every process that the other suites start. */
export function endComparison(): void {
  ballast = undefined
  globalThis.gc!()
}
