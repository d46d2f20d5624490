import { isAbsolute, normalize } from '../../src/patch/keys.ts'

/**
 * A path relative to the chosen folder, which starts with `..` if it lies outside. A browser tells
 * only the folder's name, so an absolute path is taken to lead through the first folder of that
 * name.
 */
export function pathInFolder(folder: string | undefined, path: string): string {
  if (folder === undefined) return path
  const whole = isAbsolute(path)
    ? normalize(path.replaceAll('\\', '/'))
    : `/${normalize(`${folder}/${path}`)}`
  const start = whole.indexOf(`/${folder}/`)
  return start === 0 || (start > 0 && isAbsolute(path))
    ? whole.slice(start + folder.length + 2)
    : `..${whole}`
}
