// All that depends on a file's language: what the engine must know of it to find where a block
// ends.

import { Syntax } from '../../engine-as/protocol.ts'
import { type Content, textOf } from './content.ts'

const { HashComments, SlashComments, DashComments, Preprocessor, Brackets, Offside } = Syntax
const { Clauses, Continuations, TripleQuotes, Backticks, LongQuotes, RawStrings } = Syntax
const { CharacterLiterals, Heredocs, Shell, JavaScript, Lua, Markup, Markdown } = Syntax
const { Sections, FlushLists, Commands, Make, Css, Ruby } = Syntax

const BRACES = SlashComments | Brackets | Clauses
const SCRIPT = HashComments | Clauses | Continuations | Heredocs

/**
 * The syntax of any other file: what is safe to assume in most languages. Brackets are not counted.
 */
const UNKNOWN = SCRIPT | SlashComments | TripleQuotes | Backticks

const LANGUAGES: [extensions: string, syntax: number][] = [
  [
    'py pyi pyw pyx bzl star',
    HashComments | Brackets | Offside | Clauses | Continuations | TripleQuotes,
  ],
  ['js mjs cjs jsx ts mts cts tsx', BRACES | JavaScript | Continuations],
  ['go', BRACES | Backticks | CharacterLiterals],
  ['rs', BRACES | LongQuotes | RawStrings | CharacterLiterals],
  [
    'c h cc cpp cxx hh hpp hxx m mm cu',
    BRACES | Preprocessor | Continuations | RawStrings | CharacterLiterals,
  ],
  ['cs', BRACES | Preprocessor | TripleQuotes | RawStrings | CharacterLiterals],
  ['java kt kts scala swift', BRACES | TripleQuotes | CharacterLiterals],
  ['dart groovy gradle', BRACES | TripleQuotes],
  ['php', BRACES | HashComments | LongQuotes | Heredocs],
  ['css scss less', SlashComments | Brackets | Css],
  ['json jsonc json5 ipynb proto', SlashComments | Brackets],
  ['tf hcl', SlashComments | HashComments | Brackets | Heredocs],
  ['sh bash zsh', SCRIPT | LongQuotes | Shell],
  ['rb rake pl pm', SCRIPT | LongQuotes | Ruby],
  ['mk makefile gnumakefile', HashComments | Offside | Continuations | Make],
  ['lua', DashComments | Clauses | Lua],
  ['sql', DashComments | SlashComments | Clauses],
  ['hs elm', DashComments | Offside | Clauses | TripleQuotes | CharacterLiterals],
  ['html htm xml svg vue svelte astro', Markup | SlashComments | Backticks | Clauses],
  ['yml yaml', HashComments | Offside | FlushLists],
  ['toml', HashComments | Offside | Sections | Brackets | TripleQuotes],
  ['ini cfg editorconfig gitconfig service desktop', HashComments | Offside | Sections],
  ['conf', HashComments | Sections],
  ['md markdown mdx', Markdown | Offside],
  ['tex sty cls', Commands],
]

const BY_EXTENSION = new Map(
  LANGUAGES.flatMap(([extensions, syntax]) => extensions.split(' ').map((one) => [one, syntax])),
)

/** The extension for the program that a script's first line names. */
const INTERPRETERS: Record<string, string> = {
  sh: 'sh',
  python: 'py',
  node: 'js',
  ruby: 'rb',
  perl: 'pl',
}
const SHEBANG = /^#!.*?[/ ](?:ba|da|k|z)?(sh|python|node|ruby|perl)[\d.]*\s/
const SHEBANG_UNITS = 80

/**
 * A file's `Syntax` flags, by its extension, or its whole name if it has none, or else its `#!`
 * line.
 */
export function syntaxOf(path: string, content: Content): number {
  const extension = path.slice(
    Math.max(path.lastIndexOf('.'), path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1,
  )
  const known = BY_EXTENSION.get(extension.toLowerCase())
  if (known !== undefined) return known
  const interpreter = SHEBANG.exec(textOf(content.slice(0, SHEBANG_UNITS)))?.[1]
  return interpreter ? BY_EXTENSION.get(INTERPRETERS[interpreter]!)! : UNKNOWN
}
