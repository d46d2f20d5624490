// Paths as models write them for Windows, and the names that it cannot hold.

import { Declined } from './refusal/problem.ts'

// oxlint-disable-next-line no-control-regex -- Windows forbids them
const FORBIDDEN = /[<>:"|?*\\\0-\x1f]/
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\.|$)/i
const ROOT = /^([/\\]{2}[?.][/\\])?[a-z]:(?=[/\\])/i
/** Git Bash's `/c/…`, and a URL's `/C:/…`. */
const SLASHED_DRIVE = /^\/([a-z])(:?)(?=\/)/i

function decline(quote: string, detail: string): never {
  throw new Declined({ code: 'bad-name', quote, detail })
}

/** Declines a name with a character that Windows' disks forbid, under any system. */
export function checkCharacters(name: string): void {
  const [character] = FORBIDDEN.exec(name) ?? []
  if (character) decline(name, `Windows' disks allow no ${JSON.stringify(character)} in a name`)
}

/**
 * The path as Windows must be given it. Node would make some of the names that this refuses, but
 * nothing else could open them.
 */
export function windowsPath(written: string, directory: string): string {
  const [start, drive, colon] = SLASHED_DRIVE.exec(written) ?? []
  const isDrive = start && (colon || drive!.toLowerCase() === directory[0]!.toLowerCase())
  const path = isDrive ? `${drive}:${written.slice(start.length)}` : written
  if (path.endsWith('\\') && !/^[a-z]:\\$/i.test(path))
    throw new Declined({ code: 'not-a-file', detail: 'a directory' })
  for (const name of path.replace(ROOT, '').split(/[/\\]/)) {
    checkCharacters(name)
    if (DEVICE.test(name)) decline(name, 'Windows takes it for a device')
    if (/[. ]$/.test(name) && name !== '.' && name !== '..')
      decline(name, 'Windows drops a dot or a space at the end of a name')
  }
  return path
}
