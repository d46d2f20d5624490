// The one commit procedure, for the tool and the command: run the steps, and undo them if one fails.

import { bytesOf } from '../../engine/index.ts'
import { PatchError } from '../refusal/error.ts'
import type { Slot } from '../plan/tree.ts'
import { mapConcurrently } from '../concurrently.ts'
import { Declined, type Facts, factsOf } from '../refusal/problem.ts'
import type { Leftover } from '../refusal/format.ts'
import type { Transaction, Workspace } from '../workspace.ts'
import { Journal, type Leg, type Remoded, type Traveller, type Written } from './journal.ts'
import { intentOf, type ModeStep, type Steps, withExecutableBit, type Write } from './steps.ts'

export interface Committed {
  /** The new version of each key that changed; none for a key that is now absent. */
  versions: Map<string, string | undefined>
  /** Temporary files that could not be removed. */
  leftoverFiles: string[]
}

export interface Interruptions {
  signal?: AbortSignal
  /** The process is about to end. A cancelled commit then takes the shorter way: back, or on to its end. */
  quitting?: AbortSignal
}

class Commit {
  readonly journal: Journal
  /** The path of the step under way, for an error that names none. */
  path: string | undefined
  readonly #workspace: Workspace
  readonly #transaction: Transaction
  readonly #interruptions: Interruptions
  readonly #versions = new Map<string, string | undefined>()
  /** The files that are still to be changed, less those that were. */
  #balance = 0

  constructor(workspace: Workspace, transaction: Transaction, interruptions: Interruptions) {
    this.#workspace = workspace
    this.#transaction = transaction
    this.#interruptions = interruptions
    this.journal = new Journal(workspace, transaction)
  }

  async run(steps: Steps): Promise<Committed> {
    const { replaced, created, travellers } = this.journal
    this.#balance = steps.replacements.length + steps.departures.length + steps.creations.length
    await this.#writeAll(steps.replacements, replaced)
    await this.#persist(() => this.#setModes(steps.oldModes, replaced))
    for (const departure of steps.departures) {
      const { key, version, size } = departure.slot.entry
      const isRewritten = this.#versions.has(key)
      travellers.push({
        departure,
        at: key,
        version: isRewritten ? this.#versions.get(key) : version,
        size: isRewritten ? (departure.content === undefined ? size : bytesOf(departure.content).length) : size,
      })
      this.#versions.set(key, undefined)
    }
    await this.#persist(() => this.#rename(({ departure }) => departure.aside ?? departure.destination?.entry.key))
    this.#balance -= 2 * travellers.length
    await this.#persist(() => this.journal.removeEmptied(steps.emptiedFolders))
    await mapConcurrently(steps.respelled, (key) => this.journal.lookOnceFree(key))
    await this.#persist(() => this.#rename(({ departure }) => departure.aside && departure.destination?.entry.key))
    for (const { departure, at, version } of travellers) {
      if (departure.destination && version !== undefined) this.#versions.set(at, version)
      else if (departure.destination) this.#versions.delete(at)
    }
    await this.#writeAll(steps.creations, created)
    await this.#persist(() => this.#setModes(steps.newModes, created))
    this.#begin(undefined)
    return { versions: this.#versions, leftoverFiles: await this.#persist(() => this.#removeDeleted()) }
  }

  get #isRushingToEnd(): boolean {
    return this.#interruptions.quitting?.aborted === true && this.#balance < 0
  }

  /** A step is never interrupted, since its outcome would be unknown. Cancelling takes effect between steps. */
  #begin(path: string | undefined): void {
    const isCancelled = this.#interruptions.signal?.aborted && !this.#isRushingToEnd
    this.path = isCancelled ? undefined : path
    if (isCancelled) throw new Declined({ code: 'cancelled' })
  }

  /** A host that starts to quit ends the command that is running, which is no reason to go all the way back. */
  #persist<T>(step: () => Promise<T>): Promise<T> {
    return step().catch((error: unknown) => (this.#isRushingToEnd ? step() : Promise.reject(error)))
  }

  async #writeAll(writes: Write[], record: Written[]): Promise<void> {
    let next = 0
    while (next < writes.length && !this.#isRushingToEnd) await this.#write(writes[next++]!, record)
    await mapConcurrently(writes.slice(next), (write) => this.#write(write, record))
  }

  async #write(write: Write, record: Written[]): Promise<void> {
    this.#begin(write.slot.path)
    const { key } = write.slot.entry
    const written: Written = { write }
    record.push(written)
    try {
      written.version = await (write.before === undefined ? this.#transaction.create(key) : this.#transaction.replace(key))
    } catch (error) {
      written.isDeclined = error instanceof Declined
      throw error
    }
    this.#versions.set(key, written.version)
    this.#balance -= 2
  }

  async #setModes(steps: ModeStep[], record: Written[]): Promise<void> {
    if (steps.length === 0) return
    this.#begin(undefined)
    const modes = await this.#workspace.modesOf(steps.map(({ slot }) => slot.entry.key))
    const writes = new Map(record.map((written) => [written.write.slot, written]))
    const changes = steps.flatMap(({ slot, isExecutable }, index): Remoded[] => {
      const was = modes[index]
      const version = this.#versions.get(slot.entry.key) ?? slot.entry.version!
      const mode = was === undefined ? was : withExecutableBit(was, isExecutable)
      return mode === was ? [] : [{ slot, written: writes.get(slot), version, was: was!, mode: mode! }]
    })
    await this.journal.setModes(changes)
    for (const { slot, version } of changes) this.#versions.set(slot.entry.key, version)
  }

  async #rename(nextStop: (traveller: Traveller) => string | undefined): Promise<void> {
    const legs = this.journal.travellers.flatMap((traveller): Leg[] => {
      const to = nextStop(traveller)
      return to === undefined || to === traveller.at ? [] : [{ traveller, from: traveller.at, to }]
    })
    if (legs.length === 0) return
    this.#begin(undefined)
    await this.journal.rename(legs)
    const stuck = legs.find(({ traveller, to }) => traveller.at !== to || traveller.isLost)
    this.path = stuck?.traveller.departure.slot.path
    if (stuck) throw new Error('the move was reported done, but the filesystem does not show it')
  }

  /** The point of no return: once one deleted file is gone, the patch stands. */
  async #removeDeleted(): Promise<string[]> {
    const doomed = this.journal.travellers.filter(({ departure }) => !departure.destination)
    if (doomed.length === 0) return []
    this.path = doomed.length === 1 ? doomed[0]!.departure.slot.path : undefined
    try {
      await this.#transaction.remove(
        doomed.map(({ departure, at, version }) => (departure.aside ? { key: at } : { key: at, version })),
        [],
      )
      return []
    } catch (error) {
      const kinds = await this.#kindsOf(doomed)
      if (kinds.includes('absent')) return this.#removeRest(doomed.filter((_, index) => kinds[index] !== 'absent'))
      for (const [index, traveller] of doomed.entries()) traveller.isLost = kinds[index] === undefined
      throw error
    }
  }

  /** The first try may merely have been ended by a host that is quitting. Gives the files that are still left. */
  async #removeRest(rest: Traveller[]): Promise<string[]> {
    if (rest.length > 0)
      await this.#transaction
        .remove(
          rest.map(({ at }) => ({ key: at })),
          [],
        )
        .catch(() => undefined)
    const kinds = await this.#kindsOf(rest)
    return rest.filter((_, index) => kinds[index] !== 'absent').map(({ at }) => at)
  }

  #kindsOf(travellers: Traveller[]): Promise<(string | undefined)[]> {
    return mapConcurrently(travellers, ({ at }) =>
      this.#workspace.inspect(at).then(
        ({ kind }) => kind,
        () => undefined,
      ),
    )
  }
}

/** Workspaces know only keys; the reader knows the patch's own spelling. */
function spelled(facts: Facts, { replacements, oldModes, departures, creations }: Steps): Facts {
  const slots: Slot[] = [...replacements, ...oldModes, ...departures, ...creations].map(({ slot }) => slot)
  const slot = slots
    .concat(departures.flatMap(({ destination }) => destination ?? []))
    .find(({ entry }) => entry.key === facts.path)
  return slot ? { ...facts, path: slot.path } : facts
}

const asLeftover = (path: string): Leftover => ({ path, state: 'temporary' })

function refusing(steps: Steps): (error: unknown) => never {
  return (error) => {
    throw new PatchError([spelled(factsOf(error), steps)], {
      leftovers: error instanceof Declined ? error.leftoverFiles.map(asLeftover) : [],
    })
  }
}

/** As far as a commit goes without changing anything. */
export async function check(steps: Steps, workspace: Workspace): Promise<Committed> {
  await workspace.check(intentOf(steps)).catch(refusing(steps))
  return { versions: new Map(), leftoverFiles: [] }
}

export async function commit(steps: Steps, workspace: Workspace, interruptions: Interruptions): Promise<Committed> {
  await check(steps, workspace)
  const transaction = await workspace.prepare(intentOf(steps)).catch(refusing(steps))
  const attempt = new Commit(workspace, transaction, interruptions)
  const { versions, leftoverFiles } = await attempt.run(steps).catch(async (error: unknown) => {
    const leftovers = [...(await attempt.journal.undo()), ...(await transaction.end()).map(asLeftover)]
    throw new PatchError([spelled({ path: attempt.path, ...factsOf(error) }, steps)], { leftovers })
  })
  return { versions, leftoverFiles: [...leftoverFiles, ...(await transaction.end())] }
}
