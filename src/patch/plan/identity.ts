// Which file a path means on a disk that may ignore letter case or Unicode form. The disk is asked,
// never the platform: one machine can have both kinds, and some give each spelling of a file an
// inode of its own.

import { byFoldedForm, folded, folderOf, foldersAbove, keyIn, nameOf } from '../keys.ts'
import { Declined } from '../refusal/problem.ts'
import type { Entry, Workspace } from '../workspace.ts'

function otherSpellings(name: string): string[] {
  const swapped = name.replace(/[a-z]|[^\0-\x7f]/giu, (letter) => {
    const other = letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase()
    return other.length === letter.length && folded(other) === folded(letter) ? other : letter
  })
  return [...new Set([swapped, name.normalize('NFC'), name.normalize('NFD')])].filter(
    (other) => other !== name,
  )
}

function memoized<T>(find: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>()
  return (key) => known.get(key) ?? known.set(key, find(key)).get(key)!
}

export class Identities {
  readonly inspect: (path: string) => Promise<Entry>
  readonly namesIn: (folder: string) => Promise<string[]>
  readonly #exists: (key: string) => Promise<boolean>
  /**
   * The keys that the patch names and the folders above them, grouped by their folded form, in the
   * order of the patch.
   */
  readonly #spellings = new Map<string, Set<string>>()

  constructor(workspace: Workspace) {
    this.inspect = memoized((path) => workspace.inspect(path))
    this.namesIn = memoized((folder) => workspace.namesIn(folder))
    this.#exists = memoized((key) => workspace.exists(key).catch(() => false))
  }

  /** Call it for all entries of a patch, before any is identified. */
  add({ key, target }: Entry): void {
    for (let place: string | undefined = key; place !== undefined; place = folderOf(place)) {
      const spellings = this.#spellings.get(folded(place)) ?? new Set()
      if (spellings.has(place)) break
      this.#spellings.set(folded(place), spellings.add(place))
    }
    if (target) this.add(target)
  }

  /**
   * Gives the entry with the key that the disk really has. `found` is what the workspace said of
   * `path`.
   */
  async identify(path: string, found: Entry): Promise<Entry> {
    const key = await this.#trueKey(found.key, found.kind !== 'absent')
    const entry = key === found.key ? found : { ...(await this.inspect(key)), key }
    const name = nameOf(path, key)
    const isRespelled = name !== nameOf(key) && folded(name) === folded(nameOf(key))
    return {
      ...entry,
      ...(isRespelled && { spelling: keyIn(folderOf(key)!, name) }),
      ...(entry.target && { target: await this.identify(entry.target.key, entry.target) }),
    }
  }

  readonly #foldedNamesIn = memoized(async (folder) =>
    byFoldedForm(await this.namesIn(folder).catch(() => [])),
  )

  async lookalikesOf(key: string): Promise<string[]> {
    const [folder = key, name] = [folderOf(key), nameOf(key)]
    return ((await this.#foldedNamesIn(folder)).get(folded(name)) ?? []).flatMap((other) =>
      other === name ? [] : keyIn(folder, other),
    )
  }

  #hasSeveralSpellings(key: string): boolean {
    return [key, ...foldersAbove(key)].some((place) =>
      [...(this.#spellings.get(folded(place)) ?? [])].some((other) => other !== place),
    )
  }

  /**
   * The key as the disk spells it. A folder's spelling is looked up only if the patch has several.
   * A file's always is, since writing by another would rename it.
   */
  async #trueKey(key: string, isFile = false): Promise<string> {
    const above = folderOf(key)
    if (above === undefined || (!isFile && !this.#hasSeveralSpellings(key))) return key
    const place = keyIn(await this.#trueKey(above), nameOf(key))
    return (isFile && place === key) || (await this.#exists(place))
      ? this.#asOnDisk(place)
      : this.#asFirstNamed(place, key)
  }

  async #asOnDisk(key: string): Promise<string> {
    const folder = folderOf(key)!
    const name = nameOf(key)
    const answers = await Promise.all(
      otherSpellings(name).map((other) => this.#exists(keyIn(folder, other))),
    )
    if (!answers.includes(true)) return key
    const names = await this.namesIn(folder)
    if (names.includes(name)) return key
    const [listed, ...others] = names.filter((other) => folded(other) === folded(name))
    if (listed !== undefined && others.length === 0) return keyIn(folder, listed)
    throw new Declined({
      code: 'bad-name',
      quote: name,
      detail: 'this disk takes it for a name that it spells otherwise',
    })
  }

  async #asFirstNamed(place: string, key: string): Promise<string> {
    const first = nameOf([...(this.#spellings.get(folded(key)) ?? [key])][0]!)
    return first !== nameOf(place) && (await this.#ignoresCase(place))
      ? keyIn(folderOf(place)!, first)
      : place
  }

  /**
   * Whether the disk ignores case at a key that is absent. Another name in its folder is tried, or
   * else one in a folder above.
   */
  async #ignoresCase(key: string): Promise<boolean> {
    for (const folder of foldersAbove(key)) {
      const names = await this.namesIn(folder).catch((): string[] => [])
      const sample = names.find((name) => /[a-z]/i.test(name))
      if (sample === undefined) continue
      const other = otherSpellings(sample)[0]!
      return !names.includes(other) && this.#exists(keyIn(folder, other))
    }
    return false
  }
}
