const MAX_CHARACTERS = 48

/**
 * The first `count` paths, if they are short. Otherwise each file's name, after the first folder
 * that tells it from other files of that name.
 */
export function shortNames(paths: string[], count: number): string[] {
  const named = paths.slice(0, count)
  if (named.join('').length <= MAX_CHARACTERS) return named
  const all = paths.map((path) => path.split(/[/\\]/))
  return all.slice(0, count).map((parts) => {
    const folders = parts.slice(0, -1)
    const namesakes = all.filter((other) => other !== parts && other.at(-1) === parts.at(-1))
    const telling = new Set(
      namesakes.map((other) => parts.findIndex((part, index) => part !== other[index])),
    )
    const kept = folders.map((folder, index) => (telling.has(index) ? folder : '…'))
    return [
      ...kept.filter((folder, index) => folder !== '…' || kept[index - 1] !== '…'),
      parts.at(-1),
    ].join('/')
  })
}
