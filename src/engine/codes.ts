// The public code of each `Code` that the engine reports. It is the same name in kebab case, so a
// new one needs no entry here, unless it is to share another's public code.

import { Code } from '../../engine-as/protocol.ts'

type Name = keyof typeof Code

interface Reason<PublicCode = string> {
  code: PublicCode
  detail?: string
  block?: 'named' | 'in-doubt' | 'none' | 'not-repeated'
}

const unsupported = (detail: string): Reason<'unsupported'> => ({ code: 'unsupported', detail })

/** The reasons that share a public code. A `detail` or a `block` tells them apart. */
const SHARED_CODES = {
  NoEnd: { code: 'cut-off', detail: 'there is no "*** End Patch" line' },
  CutOff: {
    code: 'cut-off',
    detail:
      'the diff ends before all that it announces (if it is whole, correct its last @@ counts)',
  },
  Binary: unsupported('a binary patch'),
  Irreversible: {
    code: 'irreversible',
    detail: 'this hunk does not say where its lines stood',
  },
  ShortForm: {
    code: 'irreversible',
    detail: 'a range, a replacement, a Cut or a Paste does not say all that it changed',
  },
  Unlisted: unsupported('a change of properties'),
  Symlink: unsupported('a change to a symlink'),
  Submodule: unsupported('a submodule change'),
  Combined: unsupported('a combined diff of a merge'),
  OnlyIn: unsupported('a file without its content (make the diff with -N)'),
  MayBeApplied: { code: 'ambiguous' },
  EndPastNamedBlock: { code: 'end-not-found', block: 'named' },
  EndInDoubt: { code: 'end-not-found', block: 'in-doubt' },
  TextMayBeRenamed: { code: 'text-not-found' },
  ScopeNotRepeated: { code: 'unclear-scope', block: 'not-repeated' },
  ScopeOpensNoBlock: { code: 'unclear-scope', block: 'none' },
  ScopeInDoubt: { code: 'unclear-scope', block: 'in-doubt' },
  CutHeaderInDoubt: {
    code: 'bad-cut',
    detail:
      'a Cut takes all "-" lines right above it, and its range starts below a shallower one, so it is unclear whether that one is to be pasted too. If so, leave out the deeper lines before "*** Through". If not, put a "@@" line between them',
  },
  CutMisindented: {
    code: 'bad-cut',
    detail:
      'a hunk with a Cut or a Paste must quote its lines with their true indentation, since pasted lines are not re-indented to fit. Copy them exactly, and work out any shift from those',
  },
  PastePastMargin: {
    code: 'bad-paste',
    detail:
      'the shift takes away more indent than the first cut line has. It counts characters, so a tab is 1',
  },
  PasteEncoding: {
    code: 'bad-paste',
    detail:
      'the cut lines have bytes beyond ASCII, and the two files are not both UTF-8. Convert them first',
  },
  AppendsAfterHunk: { code: 'unclear-append', detail: 'the hunk before it is not there' },
  AppendsWholeFile: {
    code: 'unclear-append',
    detail: "they start with the file's own first line",
  },
} as const satisfies Partial<Record<Name, Reason>>

type Shared = keyof typeof SHARED_CODES

type Kebab<Text> = Text extends `${infer First}${infer Rest}`
  ? `${Lowercase<First>}${Rest extends Uncapitalize<Rest> ? '' : '-'}${Kebab<Rest>}`
  : ''

export type EngineCode = Kebab<Exclude<Name, Shared>> | (typeof SHARED_CODES)[Shared]['code']

export function reasonOf(code: Code): Reason<EngineCode> {
  const name = Code[code] as Name
  if (name in SHARED_CODES) return SHARED_CODES[name as Shared]
  return { code: name.replace(/\B[A-Z]/g, '-$&').toLowerCase() as EngineCode }
}
