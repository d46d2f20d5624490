// Matching, written as plainly as it can be. The engine must agree.

const SPACE = '[\\t-\\r \\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000]'
const isSpace = new RegExp(SPACE)

function trimEnd(line) {
  let end = line.length
  while (end > 0 && isSpace.test(line[end - 1])) end--
  return line.slice(0, end)
}

const trim = (line) => trimEnd(line).replace(new RegExp(`^${SPACE}+`), '')
const fold = (line) =>
  line
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u2018-\u201b]/g, "'")
    .replace(/[\u201c-\u201f]/g, '"')
    .replace(/[\xa0\u2002-\u200a\u202f\u205f\u3000]/g, ' ')

const KEYS = {
  exact: (line) => line,
  'trailing-space': trimEnd,
  space: trim,
  punctuation: (line) => fold(trim(line)),
  accents: (line) => fold(trim(line).normalize('NFD')),
}

/** Every match from `from` on, at the strictest tier that has any. Lines count from 0. */
export function naiveMatches(fileLines, oldLines, from = 0) {
  for (const [tier, key] of Object.entries(KEYS)) {
    const [file, old] = [fileLines.map(key), oldLines.map(key)]
    const starts = [...file.keys()].filter(
      (start) => start >= from && old.every((line, index) => file[start + index] === line),
    )
    if (starts.length > 0) return { tier, starts }
  }
  return { starts: [] }
}

/** Every way to place the hunks one after another, by exact matches. */
export function naivePlacements(fileLines, hunks, from = 0) {
  if (hunks.length === 0) return [[]]
  const { starts } = naiveMatches(fileLines, hunks[0], from)
  return starts.flatMap((start) =>
    naivePlacements(fileLines, hunks.slice(1), start + hunks[0].length).map((rest) => [
      start,
      ...rest,
    ]),
  )
}
