// All that depends on a file's language: what the engine must know of it to find where a block ends.

import { Syntax } from '../../engine-as/protocol.ts'

const { HashComments, SlashComments, DashComments, Preprocessor, Brackets, Offside, Clauses, Continuations } = Syntax
const { TripleQuotes, Backticks, LongQuotes, RawStrings, CharacterLiterals, Heredocs, Shell, JavaScript } = Syntax
const { Lua, Markup, Markdown, Sections, FlushLists, Commands } = Syntax

const BRACES = SlashComments | Brackets | Clauses
const SCRIPT = HashComments | Clauses | Continuations | Heredocs

/** For any other file. It takes what is safe in most languages, and counts no brackets. */
const UNKNOWN = SCRIPT | SlashComments | TripleQuotes | Backticks

const LANGUAGES: [extensions: string, syntax: number][] = [
  ['py pyi pyw pyx bzl star', HashComments | Brackets | Offside | Clauses | Continuations | TripleQuotes],
  ['js mjs cjs jsx ts mts cts tsx', BRACES | JavaScript | Continuations],
  ['go', BRACES | Backticks | CharacterLiterals],
  ['rs', BRACES | LongQuotes | RawStrings | CharacterLiterals],
  ['c h cc cpp cxx hh hpp hxx m mm cu', BRACES | Preprocessor | Continuations | RawStrings | CharacterLiterals],
  ['cs', BRACES | Preprocessor | TripleQuotes | RawStrings | CharacterLiterals],
  ['java kt kts scala swift', BRACES | TripleQuotes | CharacterLiterals],
  ['dart groovy gradle', BRACES | TripleQuotes],
  ['php', BRACES | HashComments | LongQuotes | Heredocs],
  ['css scss less json jsonc json5 ipynb proto', SlashComments | Brackets],
  ['tf hcl', SlashComments | HashComments | Brackets | Heredocs],
  ['sh bash zsh', SCRIPT | LongQuotes | Shell],
  ['rb rake pl pm', SCRIPT | LongQuotes],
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

const BY_EXTENSION = new Map(LANGUAGES.flatMap(([extensions, syntax]) => extensions.split(' ').map((one) => [one, syntax])))

export function syntaxOf(path: string): number {
  const dot = path.lastIndexOf('.')
  return (dot < 0 ? undefined : BY_EXTENSION.get(path.slice(dot + 1).toLowerCase())) ?? UNKNOWN
}
