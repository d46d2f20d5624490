// Each file that a plan changes, as the `write` or `edit` call that would have changed it. A user's
// rules go by those names.

import { areEqual, type Content, textOf } from '../engine/index.ts'
import { changesMode, type Item, type Slot, type Tree } from '../patch/plan/tree.ts'
import { LineFinder } from '../patch/report/context.ts'
import { type Region, regionsOf } from '../patch/report/regions.ts'

/**
 * The most units that an `edit` spans when it is reported to hooks. DSH's own hooks serialise the
 * arguments of each finished call.
 */
const MAX_REPORTED_SPAN = 65_536

/** The texts are getters: a file may be large, and most rules read only its path. */
export interface FileCall {
  name: 'write' | 'edit'
  /** The path as the patch spells it. `key` is where it leads. */
  path: string
  key: string
  arguments: object
  /** What the hooks get after the patch. Absent for a file that is gone. */
  outcome?: { arguments: object; value: object }
}

function once<T>(make: () => T): () => T {
  let made: [T] | undefined
  return () => (made ??= [make()])[0]
}

/** A file has no content here if it was not read, being binary or large and only moved. */
const textOrEmpty = (content: Content | undefined): string => textOf(content ?? '')

/**
 * The old and the new text of an `edit`: the whole lines from the first region to the last, and
 * enough lines around them that the old text stands just once.
 */
function editOf(
  before: Content,
  after: Content,
  regions: Region[],
  isUnique: (text: string) => boolean,
): [old: string, now: string] {
  const first = regions[0]!
  const last = regions.at(-1)!
  const lines = new LineFinder(before, ['\n'], () => true)
  for (let margin = 0; ; margin = 4 * margin + 64) {
    const start = lines.startOf(Math.max(first.start - margin, 0))!
    const end = lines.endOf(Math.max(last.end + margin - 1, start))!
    const old = textOf(before.slice(start, end))
    if (end - start === before.length || (old !== '' && isUnique(old)))
      return [
        old,
        textOf(after.slice(first.newStart - (first.start - start), last.newEnd + (end - last.end))),
      ]
  }
}

function editArguments(path: string, make: () => [string, string]): object {
  const texts = once(make)
  return Object.freeze({
    file_path: path,
    get old_string() {
      return texts()[0]
    },
    get new_string() {
      return texts()[1]
    },
  })
}

function valueOf(slot: Slot, before: Content | undefined, after: Content | undefined): object {
  return {
    path: slot.entry.key,
    get before() {
      return slot.entry.kind === 'absent' ? null : textOrEmpty(before)
    },
    get after() {
      return textOrEmpty(after)
    },
  }
}

function editCall(
  slot: Slot,
  updates: NonNullable<Item['updates']>,
  before: Content,
  after: Content,
): FileCall {
  const { path, entry } = slot
  const regions = once(() => regionsOf(updates))
  const whole = once(() => textOf(before))
  const standsOnce = (text: string): boolean => whole().indexOf(text, whole().indexOf(text) + 1) < 0
  const nearFirst = (): Region[] =>
    regions().filter(
      ({ end }, index, [first]) => index === 0 || end - first!.start <= MAX_REPORTED_SPAN,
    )
  return {
    name: 'edit',
    path,
    key: entry.key,
    arguments: editArguments(path, () => editOf(before, after, regions(), standsOnce)),
    outcome: {
      arguments: editArguments(path, () => editOf(before, after, nearFirst(), () => true)),
      value: valueOf(slot, before, after),
    },
  }
}

function writeCall(slot: Slot, before: Content | undefined, after: Content | undefined): FileCall {
  const { path, entry, item } = slot
  const content = once(() => textOrEmpty(after))
  const args = Object.freeze({
    file_path: path,
    get content() {
      return content()
    },
  })
  const value = Object.assign(valueOf(slot, before, after), {
    operation: entry.kind === 'absent' ? 'create' : 'update',
  })
  return {
    name: 'write',
    path,
    key: entry.key,
    arguments: args,
    ...(item && { outcome: { arguments: args, value } }),
  }
}

function callFor(slot: Slot, tree: Tree): FileCall[] {
  const { item, entry } = slot
  if (!item && entry.kind === 'absent') return []
  const before = entry.kind === 'file' ? tree.knownContent({ origin: slot }) : undefined
  const after = item && tree.knownContent(item)
  if (item?.origin !== slot) return [writeCall(slot, before, after)]
  if (item.updates && before?.length && !areEqual(before, after))
    return [editCall(slot, item.updates, before, after!)]
  return changesMode(item, entry) || (item.content !== undefined && !areEqual(before, after))
    ? [writeCall(slot, before, after)]
    : []
}

/**
 * An update is an `edit`, an add a `write`, a delete an empty `write`, and a move both of those.
 */
export function fileCallsOf(tree: Tree): FileCall[] {
  return tree.slots.flatMap((slot) => callFor(slot, tree))
}
