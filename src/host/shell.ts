// Moves and deletes through the sandboxed shell, a whole batch in each call.
//
// The shell cannot read DSH's version tokens. So it first stamps the files, then `ctx.fs` confirms that they still
// have the versions expected, and then the shell touches only files that still have those stamps.

import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import type { ShellExecutor } from '@deepseek-ai/dsh-shell'
import { Declined } from '../patch/problem.ts'
import { mapConcurrently, type Removal, type Rename } from '../patch/workspace.ts'
import { isPowerShell, runShell } from './compat.ts'
import { BASH, POWERSHELL, type Task } from './shell-scripts.ts'

const BYTES_PER_ANSWER = 200
/** DSH lowers this to its own maximum. Ten thousand moves take a while. */
const TIMEOUT_MS = 600_000

export interface ShellSetting {
  shell: ShellExecutor
  policy: SandboxExecutionPolicy | undefined
  workdir: string | undefined
  versionOf(key: string): Promise<string | undefined>
}

async function run({ shell, policy, workdir }: ShellSetting, tasks: Task[]): Promise<string[]> {
  if (tasks.length === 0) return []
  const { command, encode } = isPowerShell(shell) ? POWERSHELL : BASH
  const stdoutMaxBytes = (tasks.length + 1) * BYTES_PER_ANSWER
  const result = await runShell(shell, {
    command,
    stdin: encode(tasks),
    workdir,
    sandboxPolicy: policy,
    stdoutMaxBytes,
    timeoutMs: TIMEOUT_MS,
  })
  const answers = result.stdout.text.split(/\r?\n/).filter(Boolean)
  const reason =
    result.stderr.text.trim() || `the shell stopped early (${result.timedOut ? 'timed out' : `exit code ${result.exitCode}`})`
  if (answers.length !== tasks.length) throw new Error(reason)
  const index = answers.findIndex(
    (answer, at) => answer === 'changed' || (answer === 'failed' && tasks[at]!.verb !== 'remove-folder'),
  )
  if (index < 0) return answers
  throw new Declined({
    path: tasks[index]!.path,
    ...(answers[index] === 'changed' ? { code: 'changed-meanwhile' } : { code: 'io', detail: reason }),
  })
}

/** Gives each task that has a version the stamp that stands for it. */
async function stamped(setting: ShellSetting, tasks: (Task & { version?: string })[]): Promise<Task[]> {
  const guarded = tasks.filter(({ version }) => version !== undefined)
  const stamps = await run(
    setting,
    guarded.map(({ path }) => ({ verb: 'stamp', path })),
  )
  const versions = await mapConcurrently(guarded, ({ path }) => setting.versionOf(path))
  for (const [index, task] of guarded.entries()) {
    if (versions[index] !== task.version) throw new Declined({ code: 'changed-meanwhile', path: task.path })
    if (stamps[index] === 'missing') throw new Declined({ code: 'io', path: task.path, detail: 'the shell cannot see this file' })
    task.stamp = stamps[index]
  }
  return tasks
}

export async function renameInShell(setting: ShellSetting, renames: Rename[]): Promise<void> {
  await run(
    setting,
    await stamped(
      setting,
      renames.map(({ from, to, version }) => ({ verb: 'move', path: from, to, version })),
    ),
  )
}

export async function removeInShell(setting: ShellSetting, files: Removal[], folders: string[]): Promise<void> {
  const removals = await stamped(
    setting,
    files.map(({ key, version }) => ({ verb: 'remove', path: key, version })),
  )
  await run(setting, [...removals, ...folders.map((path): Task => ({ verb: 'remove-folder', path }))])
  const versions = await mapConcurrently(files, ({ key }) => setting.versionOf(key))
  // A file of another version is someone else's new one.
  const survivor = files.find(
    ({ version }, index) => versions[index] !== undefined && (version === undefined || version === versions[index]),
  )
  if (survivor)
    throw new Declined({ code: 'io', path: survivor.key, detail: 'the shell reported the file removed, but it is still there' })
}
