// Each problem's code, and the one sentence that says it.

import { type Candidate, clip, type EngineFacts, type Evidence } from '../../engine/index.ts'
import { whereLeft } from './skipped-matches.ts'
import { revealShort } from './reveal.ts'

/** What the reader calls the operations. */
export type OperationNames = Record<'add' | 'update' | 'delete' | 'deleteFirst', string>

const PATCH_NAMES: OperationNames = {
  add: '"*** Add File:"',
  update: '"*** Update File:"',
  delete: '"*** Delete File:"',
  deleteFirst: 'put "*** Delete File:" before this',
}

type Sentence = (facts: Evidence, words: OperationNames) => string

const DETAIL_WIDTH = 400
const RULE_WIDTH = 2000

const OTHER_ENCODING = ' The file is not UTF-8, so only its ASCII lines can be quoted.'

const quoted = ({ quote = '' }: Evidence): string => revealShort(quote)

function likelyCause({ quote = '' }: Evidence): string {
  if (quote.includes('\x1b[')) return ' It has colour codes: make it with --no-color.'
  return quote.includes('\\n*** ') ? ' Its line breaks are written as "\\n": send real ones.' : ''
}

export const numberOf = ({ line, isAdded }: Candidate): string =>
  isAdded ? `${line}+` : String(line)

function candidateLines({ candidates = [], hasMoreCandidates }: Evidence): string {
  const lines = [...new Set(candidates.map(numberOf))]
  if (lines.length === 1) return `line ${lines[0]}${hasMoreCandidates ? ' and perhaps others' : ''}`
  return hasMoreCandidates
    ? `lines ${lines.join(', ')} and others`
    : `lines ${lines.slice(0, -1).join(', ')} and ${lines.at(-1)}`
}

const toAllow = ({ detail }: Evidence): string => (detail ? ` ${detail} to allow that.` : '')

const onlyAt = (facts: Evidence): string =>
  facts.candidates
    ? ` They are only at ${candidateLines(facts)}; if that other place is meant, pick it with "@@ -LINE".`
    : ''

const isEllipsis = (text = ''): boolean => /^\W{0,12}(\.{3}|…)/.test(text.trim())

const THROUGH =
  ' "..." is only text: to remove many lines, put "*** Through" between the first and the last "-" line.'

function textNotFound(facts: Evidence): string {
  const { appliedAt, candidates, left } = facts
  if (appliedAt)
    return `the text stands only inside longer words, at ${candidateLines(facts)}, and the new text is already at line ${appliedAt}. If those words are meant too, give each whole.`
  if (candidates)
    return `the text is only at ${candidateLines(facts)}: outside the lines that the patch names for it, or in lines that a hunk removes.`
  if (left)
    return `the text stands only ${left.map(whereLeft).join('; and ')}. A match splits none of those, so give the whole of it.`
  return 'the text is not in the file. It is literal, spaces included, and lies within one line.'
}

function textAmbiguous(facts: Evidence): string {
  const lines = facts.candidates!.map(numberOf)
  const mayPick = lines.some((line) => lines.indexOf(line) === lines.lastIndexOf(line))
  return `the text stands more than once, at ${candidateLines(facts)}. Quote more of the text around it${mayPick ? ', put "@@ -LINE" before it,' : ''} or use "*** Replace All".`
}

const IN_DOUBT = 'a string or a bracket there seems not to close where the indentation does'

function unclearScope(facts: Evidence): string {
  const others = `the text also stands at ${candidateLines(facts)}`
  if (facts.block === 'none')
    return `${quoted(facts)} opens no block, and ${others}. Write "@@ -LINE,COUNT" above the replacement for some lines, or a bare "@@" for the whole file.`
  if (facts.block === 'in-doubt')
    return `it is unclear where the block of ${quoted(facts)} ends, since ${IN_DOUBT}, and ${others}. Write "@@ -LINE,COUNT" above the replacement for the lines that are meant.`
  return `this replacement has no "@@" line, and its text stands at ${candidateLines(facts)}, outside ${facts.quote ? `the block of ${quoted(facts)}` : 'the lines that the number before it names'}. Repeat that "@@" line above it to stay there, or write a bare "@@" for the whole file.`
}

function endNotFound(facts: Evidence): string {
  if (!facts.candidates)
    return `the lines after "*** Through", from ${quoted(facts)} on, are not below the range's start. Copy them exactly, with their indentation.`
  const where = `the range's end is only at ${candidateLines(facts)}`
  const addContext =
    'add the lines after its end as context, up to one that has a letter or a digit'
  if (facts.block === 'in-doubt')
    return `${where}, and it is unclear whether the block goes on so far, since ${IN_DOUBT}. If that end is meant, leave out any anchor and context above the range, and ${addContext}.`
  if (facts.block === 'named')
    return `${where}, past the block that its anchor or its context names. Copy its true end from that block. Only if it is meant to go on so far, leave out the line that opens the block, and ${addContext}.`
  return `${where}, past the block in which it starts. Copy its true end from that block. Only if it is meant to go on so far, ${addContext}.`
}

function notFound({ detail, difference, expected }: Evidence): string {
  if (isEllipsis(difference?.expected ?? expected?.[1]?.text))
    return `the hunk's old lines are not in the file.${THROUGH}`
  if (!difference?.isPartOfLine)
    return `the hunk's old lines are not in the file${detail ? `: ${detail}` : ''}.`
  return `patch line ${difference.patchLine} is only part of the file's line ${difference.line}. ${difference.isStretch ? 'To change only that part, put "*** Replace Text" on a line before its "-" line, and leave out the context.' : 'Quote the whole line.'}`
}

const ONE_BY_ONE =
  'Name each file in an operation of its own, all in one patch; a Delete or a Move needs no lines, and "*** Replace All" only the two texts. Do not add the files again.'

function missingFile({ detail, quote, path = '' }: Evidence, words: OperationNames): string {
  if (quote)
    return `there is no such file, but there is ${revealShort(quote)}, ${detail}. Copy that spelling.`
  if (!detail && /[*?]/.test(path))
    return `there is no such file, and a path is never a pattern. ${ONE_BY_ONE}`
  const advice = /^[ab]\//.test(path)
    ? `If "${path.slice(0, 2)}" is git's prefix, leave it out.`
    : 'Check its path, which starts from the working directory.'
  return `there is no such file${detail ? ` (${detail})` : ''}. ${advice} Only if it is to be new, use ${words.add}.`
}

const SENTENCES = {
  'no-begin': (facts) =>
    `a patch starts with "*** Begin Patch" or is a unified diff, but this has neither, and starts with ${quoted(facts)}.${likelyCause(facts)}`,
  'cut-off': ({ detail }) => `the patch looks cut off: ${detail}. Send it again, whole.`,
  'empty-patch': () => 'the patch names no file.',
  'unexpected-line': (facts, words) =>
    `unexpected line ${quoted(facts)}. A hunk's lines start with " ", "-" or "+" and follow an "@@" line; a new file's lines start with "+"; a file starts with ${words.add}, ${words.update} or ${words.delete}.${isEllipsis(facts.quote) ? THROUGH : ''}`,
  'no-path': (facts) => `${quoted(facts)} names no path.`,
  'no-hunks': (facts) =>
    `${facts.quote ? quoted(facts) : 'the operation'} is followed by no hunk and no move.`,
  'empty-hunk': (facts) => `the hunk ${quoted(facts)} has no lines.`,
  'bad-range': () =>
    '"*** Through" stands once in a hunk, after the first "-" line to remove. After it comes the last "-" line, or the unchanged line before which the range ends, or "*** End of File". Open a further range with its own "@@".',
  'move-after-hunk': (facts) =>
    `${quoted(facts)} renames the whole file, and must stand right under "*** Update File:". To move only some lines, write "*** Cut: NAME" under their "-" lines, and "*** Paste: NAME" in the other file.`,
  'bad-cut': (facts) =>
    facts.detail
      ? `${facts.detail}.`
      : `${quoted(facts)} needs a name, and stands right under the "-" lines or the range that it names, before any other line. It cannot stand in a replacement.`,
  'bad-paste': (facts) =>
    facts.detail
      ? `${facts.detail}.`
      : `${quoted(facts)} needs the name of a Cut, and then at most a shift from -200 to +200. It cannot stand in a replacement.`,
  'bad-replacement': (facts) =>
    `${quoted(facts)} takes one "-" line with the old text, then any "+" lines, and no context. Repeat it for each further text, and open a further hunk with "@@".`,
  'text-not-found': textNotFound,
  'text-ambiguous': textAmbiguous,
  'text-in-new-text': (facts) =>
    `the new text holds the old one and already stands at ${candidateLines(facts)}, so it is unclear whether that place is still to be changed. Add a neighbouring word to both texts, or change the lines with hunks.`,
  'unclear-scope': unclearScope,
  'text-in-character': () =>
    'the file is not UTF-8, and the text stands next to bytes beyond ASCII, so it may lie inside a character or a word. Quote more or less of the line, or convert the file first.',
  'end-not-found': endNotFound,
  'end-ambiguous': (facts) =>
    `the range could end at ${candidateLines(facts)}. Add the lines after its end, as context.`,
  unsupported: (facts) =>
    `${facts.detail} cannot be applied: ${quoted(facts)}. Leave it out of the diff and do it another way.`,
  'names-differ': (facts) =>
    facts.detail
      ? `${facts.detail} leaves no path of the header ${quoted(facts)}.`
      : `the header ${quoted(facts)} does not name one file. To rename one, add git's "rename from" and "rename to" lines.`,
  command: (facts) =>
    `the command ${quoted(facts)} could change what the patch means. Send the patch alone, with paths from the working directory.`,
  irreversible: ({ detail }) =>
    `the patch cannot be reversed: ${detail}. Reverse a git diff of the change instead.`,
  'not-empty': () =>
    'the hunk "@@ -0,0" is for an empty or a new file, but this one has text. To add lines at its top, give its first line as context.',
  'too-large': ({ detail }) => `too large: ${detail}.`,
  'not-found': notFound,
  'already-applied': (facts) =>
    `the hunk seems already applied at line ${facts.appliedAt}, where its new lines stand.${facts.candidates ? ` Its old lines also fit another place, at ${candidateLines(facts)}; only if that is meant too, pick it with "@@ -LINE".` : ''}`,
  'above-anchor': (facts) =>
    facts.candidates
      ? `the hunk's old lines are not below ${quoted(facts)}, which the patch puts before them.${onlyAt(facts)}`
      : `the hunk's anchor is not below ${quoted(facts)}, which the patch puts before it.`,
  'outside-block': (facts) =>
    `the hunk's old lines are not in the block of ${quoted(facts)}.${onlyAt(facts)}`,
  'not-at-line': (facts) =>
    `the hunk's old lines are not at the line that "@@ -LINE" names.${onlyAt(facts)}`,
  'not-at-edge': (facts) =>
    `git made this hunk for the start or the end of the file, since it has no context on that side, and the file differs there.${onlyAt(facts)}`,
  'not-at-end': ({ candidates }) =>
    `the hunk is marked "*** End of File", but its old lines are not the file's last lines${candidates ? `; they are at line ${candidates[0]!.line}` : ''}.`,
  ambiguous: (facts) =>
    facts.appliedAt
      ? `the hunk's old lines are at ${candidateLines(facts)}, but its new lines fit as well at line ${facts.appliedAt}. To change the former, add context or pick it with "@@ -LINE".`
      : `the hunk fits at ${candidateLines(facts)}. Pick one with more context, an "@@ anchor" line, or "@@ -LINE".`,
  'anchor-not-found': (facts) =>
    `the anchor ${quoted(facts)} is not in the file${facts.detail ? `: ${facts.detail}` : ', or not in the block of the anchor before it'}. Copy a line of the file, or use a bare "@@".`,
  'anchor-ambiguous': (facts) =>
    `the anchor ${quoted(facts)} fits ${candidateLines(facts)}. Give the whole line, or put an "@@" line that encloses it first.`,
  overlap: ({ otherPatchLine }) =>
    `this hunk and the one at patch line ${otherPatchLine} change the same place. Merge them into one.`,
  'splits-block': (facts) =>
    `added right under ${quoted(facts)}, these lines would split its block. Add context lines that show where they go.`,
  'skips-blank-line': () =>
    'the file has a blank line just where the hunk adds lines, so they could go above or below it. Quote it as context.',
  'no-position': ({ detail }) =>
    `the hunk has only "+" lines and no usable position (${detail}). Add context lines, or write "@@ -N,0" to add them after line N.`,
  'unclear-append': ({ detail }, words) =>
    `a hunk of only "+" lines would go to the end of the file, but ${detail}. Add context lines to place them, or "*** End of File" after them to append them. To replace the whole file, use ${words.delete} and then ${words.add}.`,
  indentation: (facts) =>
    `the hunk's old lines are indented otherwise than the file, so it is unclear how deep ${quoted(facts)} belongs. Indent all its lines as the file does.`,
  typography: (facts) =>
    `the file has other quotes, dashes or spaces than a removed line, and ${quoted(facts)} would change them. Copy the file's own characters into the "-" and "+" lines.`,
  'missing-file': missingFile,
  'already-exists': ({ detail, quote }, words) =>
    `the file exists${quote ? ` as ${revealShort(quote)}, which this disk takes for the same name,` : ''} with other content. Change it with ${words.update}, or ${words.deleteFirst}${detail ? `, or ${detail}` : ''}.`,
  'not-a-file': ({ detail }) =>
    `this is ${detail}, not a regular file.${detail === 'a directory' ? ` ${ONE_BY_ONE}` : ''}`,
  'not-a-folder': ({ detail }) => `${detail} is a file, so nothing can be put inside it.`,
  'missing-folder': (facts) =>
    `there is no folder ${quoted(facts)}, so the ".." after it leads nowhere. Send the path without that detour.`,
  'folder-spelling': (facts) =>
    `this disk takes that folder and the one of ${quoted(facts)} for the same, and a patch cannot rename a folder. Rename it in the shell, by way of another name.`,
  'bad-name': (facts) =>
    `the name ${quoted(facts)} cannot be used: ${facts.detail}.${facts.detail!.includes('. ') ? '' : ' Choose another.'}`,
  'directory-gone': (facts) =>
    `the working directory ${quoted(facts)} is gone, and the same paths elsewhere would be other files. Find out where the work belongs before you send a patch again.`,
  'rewrites-link': () =>
    'this is a symlink, so deleting and adding it could mean its target or the link. To rewrite the target, name that. To replace the link, delete it in a patch of its own.',
  'changed-since-read': () =>
    'the file has changed since you read it, and the patch would discard lines that it does not quote. Read it again, and keep what was changed.',
  'dangling-link': () => 'this is a symlink to nothing. Delete it first, or name its target.',
  'through-changed-link': () =>
    'this path leads through a symlink that the same patch moves or deletes. Do that in a patch of its own.',
  'not-utf8': ({ detail = 'UTF-16 or binary' }) =>
    `the file is not UTF-8 text (it may be ${detail}). It can only be deleted, or moved without hunks.`,
  'non-ascii': (facts) =>
    `the file is not UTF-8, and its encoding is not guessed, so added lines must be ASCII: ${quoted(facts)} is not. Convert the file first, or edit it another way.`,
  'patch-not-utf8': ({
    detail = 'it may be UTF-16 or a legacy code page, or hold half a surrogate pair. Send it as UTF-8',
  }) => `the patch is not UTF-8 text: ${detail}.`,
  'content-differs': () =>
    'the patch deletes this file, but the file has lines that the patch does not list.',
  'outside-workspace': (facts) => `this path leads outside the working directory.${toAllow(facts)}`,
  'git-folder': (facts) =>
    `this path is inside ".git", where a file can make git run a program.${toAllow(facts)}`,
  busy: ({ detail }) =>
    `another apply_patch has been at work on these files, or on many in a folder above them, for ${detail}. Send the patch again when it has ended.`,
  'sandbox-denied': ({ detail }) => `the sandbox does not allow ${detail ?? 'changing this path'}.`,
  'rule-denied': ({ quote, detail = 'it gave no reason' }) =>
    `a rule for the tool "${quote}" holds for this file, and refuses the change: ${clip(detail, RULE_WIDTH)}`,
  'not-approved': ({ detail }) => `${detail}.`,
  'needs-shell': ({ detail }) => `${detail}.`,
  'changed-meanwhile': () =>
    'someone else changed this path after the patch had read it. Check it and send the patch again.',
  cancelled: () => 'the call was cancelled.',
  io: ({ detail = '' }) => `${clip(detail, DETAIL_WIDTH).replace(/\.$/, '')}.`,
} satisfies Record<EngineFacts['code'], Sentence> & Record<string, Sentence>

export type ProblemCode = keyof typeof SENTENCES

export function sentenceOf(code: ProblemCode, facts: Evidence, words = PATCH_NAMES): string {
  return SENTENCES[code](facts, words) + (facts.isOtherEncoding ? OTHER_ENCODING : '')
}
