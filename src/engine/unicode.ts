// What the engine needs of Unicode, and only JavaScript knows.

/**
 * What a decomposition can have after its first character: marks, and Hangul vowels and finals.
 * As a literal, a pattern with a Unicode class would slow every start of the command.
 */
const MODIFIER = String.raw`[\p{M}\u1160-\u11ff\ud800-\udfff\ufeff]`
const MANY_MARKS = String.raw`\p{M}{32}`

/** The marks that canonical order puts first and last. */
const FIRST_MARK = '\u0334'
const LAST_MARK = '\u0345'

/**
 * What belongs to the character before it: marks and selectors, skin tones, tags, and the joiner.
 */
const EXTENSION = String.raw`[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}\u200d]`

let extension: RegExp | undefined
let modifier: RegExp | undefined
let manyMarks: RegExp | undefined

export function baseLetter(character: number): number {
  const base = String.fromCharCode(character).normalize('NFD').charAt(0)
  return (modifier ??= new RegExp(MODIFIER, 'u')).test(base) ? -1 : base.charCodeAt(0)
}

export function extendsCharacter(character: number): boolean {
  return (
    character <= 0x10ffff &&
    (extension ??= new RegExp(EXTENSION, 'u')).test(String.fromCodePoint(character))
  )
}

const goesAfter = (one: string, other: string): boolean =>
  (one + other).normalize('NFD') !== one + other

/** The rank of each combining mark among `characters`, in canonical order. */
function ranksOf(characters: Set<string>): Map<string, number> {
  const marks = [...characters]
    .filter((one) => goesAfter(one, FIRST_MARK) || goesAfter(LAST_MARK, one))
    .toSorted((one, other) => Number(goesAfter(one, other)) - Number(goesAfter(other, one)))
  const ranks = new Map<string, number>()
  let rank = 0
  for (const [index, mark] of marks.entries()) {
    if (index > 0 && goesAfter(mark, marks[index - 1]!)) rank++
    ranks.set(mark, rank)
  }
  return ranks
}

/**
 * The NFD form of a text. `normalize` takes quadratic time to order a long run of marks, so such a
 * run is ordered here.
 */
export function decomposed(text: string): string {
  if (!(manyMarks ??= new RegExp(MANY_MARKS, 'u')).test(text)) return text.normalize('NFD')
  const characters = [...Array.from(text, (one) => one.normalize('NFD')).join('')]
  const ranks = ranksOf(new Set(characters))
  let ordered = ''
  let run = [] as string[]
  for (const character of [...characters, '']) {
    if (ranks.has(character))
      run[ranks.get(character)!] = (run[ranks.get(character)!] ?? '') + character
    else [ordered, run] = [ordered + run.join('') + character, []]
  }
  return ordered
}
