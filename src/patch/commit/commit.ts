// The one commit procedure, for the tool and the command: run a transaction's steps, and undo them
// if one fails.

import { mapConcurrently } from '../concurrently.ts'
import { PatchError } from '../refusal/error.ts'
import type { Leftover } from '../refusal/format.ts'
import { Declined, type Facts, factsOf } from '../refusal/problem.ts'
import { retried } from '../retry.ts'
import type { Committed, Intent, Progress, Step, Workspace } from '../workspace.ts'
import { arrivalsIn } from './intent.ts'

export interface Interruptions {
  signal?: AbortSignal
  /**
   * The process is about to end. A cancelled commit then takes the shorter way: back, or on to its
   * end.
   */
  quitting?: AbortSignal
}

class CommitProgress implements Progress {
  /** The path that is being worked on, for an error that names none. */
  path: string | undefined
  readonly #interruptions: Interruptions
  readonly #fileCount: number
  #filesDone = 0

  constructor({ replaced, departures, created }: Intent, interruptions: Interruptions) {
    this.#interruptions = interruptions
    this.#fileCount = replaced.length + departures.length + created.length
  }

  get mustFinish(): boolean {
    return this.#interruptions.quitting?.aborted === true && 2 * this.#filesDone > this.#fileCount
  }

  begin(path?: string): void {
    const isCancelled = this.#interruptions.signal?.aborted && !this.mustFinish
    this.path = isCancelled ? undefined : path
    if (isCancelled) throw new Declined({ code: 'cancelled' })
  }

  countDone(files: number): void {
    this.#filesDone += files
  }
}

/** Names the problem's file as the patch spells it. A workspace knows only keys. */
function withPatchPath(facts: Facts, intent: Intent): Facts {
  const { replaced, modeChanges, departures } = intent
  const existing = [...replaced, ...modeChanges, ...departures].map(({ entry, path }) => ({
    key: entry.key,
    path,
  }))
  const file = [...existing, ...arrivalsIn(intent)].find(({ key }) => key === facts.path)
  return file ? { ...facts, path: file.path } : facts
}

function refusing(intent: Intent): (error: unknown) => never {
  return (error) => {
    const files = error instanceof Declined ? error.leftoverFiles : []
    throw new PatchError([withPatchPath(factsOf(error), intent)], {
      leftovers: files.map((path) => ({ path, state: 'temporary' })),
    })
  }
}

/** Undoes the steps, the last first. One that cannot be undone says so in its leftovers. */
export async function undoAll(steps: Step[]): Promise<void> {
  for (const step of steps.toReversed()) await retried(() => step.undo()).catch(() => undefined)
}

/** What the undone steps leave. A file that was set aside and then moved on is at its last place. */
export async function leftoversOf(steps: Step[]): Promise<Leftover[]> {
  const all = (await mapConcurrently(steps, (step) => step.leftovers())).flat()
  return [...new Map(all.map((one) => [`${one.state} ${one.path}`, one])).values()]
}

/** Checks all that can be checked of a commit without changing anything. */
export async function check(intent: Intent, workspace: Workspace): Promise<Committed> {
  await workspace.check(intent).catch(refusing(intent))
  return { versions: new Map(), leftoverFiles: [] }
}

export async function commit(
  intent: Intent,
  workspace: Workspace,
  interruptions: Interruptions,
): Promise<Committed> {
  await check(intent, workspace)
  const transaction = await workspace.prepare(intent).catch(refusing(intent))
  const progress = new CommitProgress(intent, interruptions)
  const begun: Step[] = []
  try {
    for (const step of transaction.steps) {
      begun.push(step)
      // A host that starts to quit ends the command that is running, which is no reason to go all
      // the way back.
      await retried(
        () => step.run(progress),
        () => progress.mustFinish,
      )
    }
  } catch (error) {
    await undoAll(begun)
    throw new PatchError([withPatchPath({ path: progress.path, ...factsOf(error) }, intent)], {
      leftovers: await transaction.abort(),
    })
  }
  return transaction.finish()
}
