import { envelope, lines } from '../../support/patches.ts'
import { gives, refuses, yields } from './scenario.ts'

const NAMES = ['--- a/f', '+++ b/f']
const GIT = 'diff --git a/f b/f'
const HUNK = ['@@ -1 +1 @@', '-a', '+b']
const NO_NEWLINE = '\\ No newline at end of file'
const diff = (...body) => lines(...NAMES, ...body)
const DIGITS = lines(...'0123456789')
const MAIL = [
  'From 1a2b3c4d Mon Sep 17 00:00:00 2001',
  'Subject: [PATCH] Change',
  '',
  '- a point',
  '--- a rule',
  '```',
  '---',
  ' f | 2 +-',
  '',
]

const forms = [
  gives('git', 'a\n', lines(GIT, 'index 1a..2b 100755', ...NAMES, ...HUNK), 'b\n'),
  gives(
    'no prefixes, and timestamps',
    'a\n',
    lines('--- f\t2026-01-01 10:00:00 +0100', '+++ f\t2026-01-02 10:00:00 +0100', ...HUNK),
    'b\n',
  ),
  gives('a backup’s name', 'a\n', lines('--- f.orig', '+++ f', ...HUNK), 'b\n'),
  gives(
    'two trees',
    'a\n',
    lines('diff -ru old/f new/f', '--- old/f', '+++ new/f', ...HUNK),
    'b\n',
  ),
  gives('two names of which one exists', 'a\n', lines('--- gone', '+++ f', ...HUNK), 'b\n'),
  yields(
    'a real folder named b',
    { 'b/f': 'a\n', f: 'a\n' },
    lines('diff --git b/f b/f', '--- b/f', '+++ b/f', ...HUNK),
    {
      'b/f': 'b\n',
      f: 'a\n',
    },
  ),
  gives('a fence', 'a\n', lines('```diff', ...NAMES, ...HUNK, '```'), 'b\n'),
  gives('Codex’s markers around it', 'a\n', envelope(...NAMES, ...HUNK), 'b\n'),
  gives(
    'a series of mails',
    'a\n',
    lines(
      ...MAIL,
      GIT,
      ...NAMES,
      ...HUNK,
      '-- ',
      '2.39.5',
      '',
      ...MAIL,
      GIT,
      ...NAMES,
      '@@ -1 +1 @@',
      '-b',
      '+c',
      '-- ',
      '2.39.5',
    ),
    'c\n',
  ),
  gives(
    'saved with CRLF and a BOM',
    'a\n',
    `\ufeff${diff(...HUNK).replaceAll('\n', '\r\n')}`,
    'b\n',
  ),
  yields(
    'an add and a delete',
    { f: 'a\n' },
    lines(
      '--- a/f',
      '+++ /dev/null',
      '@@ -1 +0,0 @@',
      '-a',
      '--- /dev/null',
      '+++ b/g',
      '@@ -0,0 +1 @@',
      '+b',
    ),
    { g: 'b\n' },
  ),
  yields(
    'diff -N',
    { f: 'a\n' },
    lines(
      '--- x/f\t2026-01-01 00:00:00',
      '+++ y/f\t1970-01-01 00:00:00',
      '@@ -1 +0,0 @@',
      '-a',
      '--- x/g\t1970-01-01 00:00:00',
      '+++ y/g\t2026-01-01 00:00:00',
      '@@ -0,0 +1 @@',
      '+b',
    ),
    { g: 'b\n' },
  ),
  yields('an update of nothing creates', {}, diff('@@ -0,0 +1 @@', '+b'), { f: 'b\n' }),
  yields(
    'empty files',
    { f: '' },
    lines(
      GIT,
      'deleted file mode 100644',
      'diff --git a/g h b/g h',
      'new file mode 100644',
      'index 0000000..e69de29',
    ),
    { 'g h': '' },
  ),
  yields(
    'a rename',
    { f: 'a' },
    lines('diff --git a/f b/g', 'similarity index 100%', 'rename from f', 'rename to g'),
    {
      g: 'a',
    },
  ),
  yields(
    'a rename with hunks',
    { f: 'a\n' },
    lines('diff --git a/f b/g', 'rename from f', 'rename to g', '--- a/f', '+++ b/g', ...HUNK),
    { g: 'b\n' },
  ),
  yields(
    'quoted paths',
    { 'é"\t': 'a\n' },
    lines('--- "a/\\303\\251\\"\\t"', '+++ "b/\\303\\251\\"\\t"', ...HUNK),
    {
      'é"\t': 'b\n',
    },
  ),
  gives('gaining a final newline', 'a', diff('@@ -1 +1 @@', '-a', NO_NEWLINE, '+a'), 'a\n'),
  gives('losing a final newline', 'a\n', diff('@@ -1 +1 @@', '-a', '+a', NO_NEWLINE), 'a'),
  gives('a model’s LF diff of a CRLF file', 'a\r\n', diff(...HUNK), 'b\r\n'),
  gives(
    'git’s change of line endings',
    'a\r\nb\n',
    diff('@@ -1,2 +1,2 @@', '-a\r', '-b', '+a', '+b\r'),
    'a\nb\r\n',
  ),
  gives('git’s removal of a BOM', '\ufeffa\n', diff('@@ -1 +1 @@', '-\ufeffa', '+a'), 'a\n'),
  gives(
    'content that looks like names',
    '-- x\nz\n',
    diff('@@ -1 +1 @@', '--- x', '+++ y', '@@ -2 +2 @@', '-z', '+w'),
    '++ y\nw\n',
  ),
  refuses(
    'a delete of other lines',
    'z\n',
    lines('--- a/f', '+++ /dev/null', '@@ -1 +0,0 @@', '-a'),
    'not-found',
  ),
  refuses(
    'a delete of only some lines',
    'a\nz\n',
    lines('--- a/f', '+++ /dev/null', '@@ -1 +0,0 @@', '-a'),
    'content-differs',
  ),
  refuses(
    'a delete of a file said to be empty',
    'a\n',
    lines(GIT, 'deleted file mode 100644'),
    'content-differs',
  ),
  yields(
    'two trees, applied beside the old one',
    { 'x/f': 'a\n' },
    lines(
      '--- x/a\t1970-01-01 00:00:00',
      '+++ y/a',
      '@@ -0,0 +1 @@',
      '+b',
      '--- x/f',
      '+++ y/f',
      ...HUNK,
    ),
    { 'x/a': 'b\n', 'x/f': 'b\n' },
  ),
  gives(
    'a mail with its base',
    'a\n',
    lines(...MAIL, GIT, ...NAMES, ...HUNK, '', 'base-commit: 1a2b3c4d', '-- ', '2.39.5'),
    'b\n',
  ),
  gives('git’s line without names', 'a\n', lines(GIT, ...HUNK), 'b\n'),
  gives(
    'one prefix twice, and timestamps after spaces',
    'a\n',
    lines('--- a/f   2026-01-01 10:00:00.0 +0100', '+++ a/f 2026-01-02 10:00:00', ...HUNK),
    'b\n',
  ),
  gives(
    'counted content that looks like prefixed names',
    '-- a/q\ny\n',
    diff('@@ -1,2 +1,2 @@', '--- a/q', '+++ b/q', ' y'),
    '++ b/q\ny\n',
  ),
  yields(
    'an empty line in a new file',
    {},
    lines('--- /dev/null', '+++ b/f', '@@ -0,0 +1,3 @@', '+a', '', '+b', ''),
    {
      f: 'a\n\nb\n',
    },
  ),
  gives('stacked anchors', lines(...'AfxBfx'), diff('@@ B', '@@ f', '-x'), lines(...'AfxBf')),
  refuses(
    'a line without a prefix that looks like a commit',
    'a\n',
    diff('@@', '-a', '+b', 'commit 1a2b3c4d', '-c', '--- a/g', '+++ b/g', ...HUNK),
    ['unexpected-line', 'missing-file'],
  ),
  refuses(
    'two names without a rename',
    'a\n',
    lines('--- a/f', '+++ b/g', ...HUNK),
    'names-differ',
  ),
  refuses(
    'a line without a prefix',
    'a\nz\n',
    diff('@@ -1,2 +1,2 @@', '-a', '+b', 'z'),
    'unexpected-line',
  ),
]

const numbers = [
  gives(
    'zero context',
    DIGITS,
    diff('@@ -0,0 +1 @@', '+top', '@@ -3,0 +5 @@', '+mid', '@@ -10 +11,0 @@', '-9'),
    lines('top', ...'012', 'mid', ...'345678'),
  ),
  gives('zero context after a lone CR', 'a\rb\nc\n', diff('@@ -1,0 +2 @@', '+z'), 'a\rb\nz\nc\n'),
  gives(
    'a number picks',
    lines(...'xmx'),
    diff('@@ -3 +3 @@ any heading', '-x', '+y'),
    lines(...'xmy'),
  ),
  gives(
    'a number with the offset of the hunk before',
    lines(...'ppaxmx'),
    diff(...HUNK, '@@ -4 +4 @@', '-x', '+y'),
    lines(...'ppbxmy'),
  ),
  gives(
    'a wrong number and one match',
    DIGITS,
    diff('@@ -70 +70 @@', '-0', '+z'),
    DIGITS.replace('0', 'z'),
  ),
  refuses(
    'a wrong number and two matches',
    lines(...'xmx'),
    diff('@@ -2 +2 @@', '-x', '+y'),
    'ambiguous',
  ),
  gives('a bare header', 'a\n', diff('@@ ... @@', '-a', '+b'), 'b\n'),
  gives(
    'counts that are too low',
    DIGITS,
    diff('@@ -1,1 +1,1 @@', ' 0', '-1', '+z', ' 2'),
    DIGITS.replace('1', 'z'),
  ),
  gives(
    'counts that are a little too high',
    DIGITS,
    diff('@@ -1,4 +1,5 @@', ' 0', '-1', '+z', ' 2'),
    DIGITS.replace('1', 'z'),
  ),
  gives('counts that run past the file', 'a\n', diff('@@ -1,7 +1,7 @@', '-a', '+b'), 'b\n'),
  yields(
    'counts that would swallow the next file',
    { f: 'a\n', g: 'a\n' },
    diff('@@ -1,2 +1,2 @@', '-a', '+b', '--- a/g', '+++ b/g', ...HUNK),
    { f: 'b\n', g: 'b\n' },
  ),
  gives(
    'the top of the file does not drift',
    'z\na\n',
    diff(...HUNK, '@@ -0,0 +1 @@', '+top'),
    'top\nz\nb\n',
  ),
  refuses(
    'counts that swallow unprefixed names',
    { f: 'a\n', g: 'a\n' },
    lines('--- f', '+++ f', '@@ -1,2 +1,2 @@', '-a', '+b', '--- g', '+++ g', ...HUNK),
    'not-found',
  ),
  refuses(
    'a miss is shown near its number',
    `v = 4\n${DIGITS.repeat(3)}v = 5\n`,
    diff('@@ -31 +31 @@', '-v = 3', '+v = 9'),
    'not-found',
    'file line 32',
  ),
  refuses(
    'cut off before an empty last line',
    {},
    lines('--- /dev/null', '+++ b/g', '@@ -0,0 +1,3 @@', '+a', ''),
    'cut-off',
  ),
  refuses(
    'cut off after a rename’s names',
    'a\n',
    lines('diff --git a/f b/g', 'rename from f', 'rename to g', '--- a/f', '+++ b/g'),
    'cut-off',
  ),
  refuses('an insertion past the end', 'a\n', diff('@@ -5,0 +6 @@', '+z'), 'no-position'),
  refuses('an insertion without a number', 'a\n', diff('@@', '+z'), 'no-position'),
  refuses('cut off after a removed line', DIGITS, diff('@@ -1,3 +1,3 @@', ' 0', '-1'), 'cut-off'),
  refuses('cut off within a line', 'a\n', `${diff('@@ -1,7 +1,7 @@', '-a')}+b`, 'cut-off'),
  refuses(
    'cut off between two changes',
    DIGITS,
    diff('@@ -1,8 +1,8 @@', '-0', '+z', ' 1', ' 2'),
    'cut-off',
  ),
  refuses(
    'a new file that is cut off',
    {},
    lines('--- /dev/null', '+++ b/g', '@@ -0,0 +1,3 @@', '+a'),
    'cut-off',
  ),
  refuses('cut off after the next names', 'a\n', diff(...HUNK, '--- a/g', '+++ b/g'), 'cut-off'),
  refuses('cut off after the next git line', 'a\n', diff(...HUNK, 'diff --git a/g b/g'), 'cut-off'),
  refuses(
    'cut off before a new file’s lines',
    {},
    lines(GIT, 'new file mode 100644', 'index 0000000..1a2b3c4'),
    'cut-off',
  ),
  refuses(
    'cut off before a rename’s hunks',
    'a\n',
    lines('diff --git a/f b/g', 'similarity index 90%', 'rename from f', 'rename to g'),
    'cut-off',
  ),
  refuses('a fence that never closes', 'a\n', lines('```', ...NAMES, ...HUNK), 'cut-off'),
]

const OTHER = 'diff --git a/g b/g'
const unsupported = [
  ['binary', OTHER, 'index 1a..2b 100644', 'GIT binary patch', 'literal 1', 'Ic$@r00'],
  ['binary', 'Binary files a/g and b/g differ'],
  ['symlink', OTHER, 'new file mode 120000', '--- /dev/null', '+++ b/g', '@@ -0,0 +1 @@', '+f'],
  [
    'submodule',
    OTHER,
    'index 1a..2b 160000',
    '--- a/g',
    '+++ b/g',
    '@@ -1 +1 @@',
    '-Subproject commit 1a',
    '+Subproject commit 2b',
  ],
  ['combined', 'diff --cc g', 'index 1a,2b..3c', '--- a/g', '+++ b/g', '@@@ -1 -1 +1 @@@', '++a'],
  ['without its content', 'Only in new: g'],
].map(([name, ...rest]) =>
  refuses(`${name}: ${rest[1] ?? rest[0]}`, 'a\n', diff(...HUNK, ...rest), 'unsupported', name),
)

const rename = (from, to, verb = 'rename') => [
  `diff --git a/${from} b/${to}`,
  `${verb} from ${from}`,
  `${verb} to ${to}`,
]
const NEW = ['@@ -0,0 +1 @@', '+n']

const trees = [
  yields('a swap', { f: '1', g: '2' }, lines(...rename('f', 'g'), ...rename('g', 'f')), {
    f: '2',
    g: '1',
  }),
  yields(
    'a copy of a file that is edited first',
    { f: 'a\n' },
    lines(GIT, ...NAMES, ...HUNK, ...rename('f', 'g', 'copy')),
    {
      f: 'b\n',
      g: 'a\n',
    },
  ),
  yields(
    'a new file where a renamed one was',
    { f: 'a\n' },
    lines(GIT, '--- /dev/null', '+++ b/f', ...NEW, ...rename('f', 'g')),
    { f: 'n\n', g: 'a\n' },
  ),
  yields(
    'a rename onto a file that is deleted later',
    { e: '1', f: 'a\n' },
    lines(...rename('e', 'f'), GIT, '--- a/f', '+++ /dev/null', '@@ -1 +0,0 @@', '-a'),
    { f: '1' },
  ),
  yields(
    'a hand-written edit and then a rename',
    { f: 'a\n' },
    diff(...HUNK, ...rename('f', 'g'), ...rename('g', 'h')),
    {
      h: 'b\n',
    },
  ),
  yields(
    'a new file where an edited and renamed one was',
    { f: 'a\n' },
    lines(
      ...rename('f', 'g'),
      '--- a/f',
      '+++ b/g',
      ...HUNK,
      GIT,
      '--- /dev/null',
      '+++ b/f',
      ...NEW,
    ),
    { f: 'n\n', g: 'b\n' },
  ),
  refuses(
    'a rename onto a file that stays',
    { f: '1', g: '2' },
    lines(...rename('f', 'g')),
    'already-exists',
  ),
  refuses('a copy of nothing', {}, lines(...rename('f', 'g', 'copy')), 'missing-file'),
  refuses(
    'names that are not the rename’s',
    'a\n',
    lines(...rename('f', 'g'), '--- a/f', '+++ b/h', ...HUNK),
    'names-differ',
  ),
  refuses(
    'a name that only ends as git’s does',
    'a\n',
    lines(GIT, '--- a/xf', '+++ b/xf', ...HUNK),
    'names-differ',
  ),
  yields(
    'a real folder b in a diff without prefixes',
    { f: 'a\n' },
    lines('--- f', '+++ f', ...HUNK, '--- /dev/null', '+++ b/g', ...NEW),
    { f: 'b\n', 'b/g': 'n\n' },
  ),
  yields(
    'Windows’ prefixes',
    { 'd/f': 'a\n' },
    lines('diff --git a\\d\\f b\\d\\f', '--- a\\d\\f', '+++ b\\d\\f', ...HUNK),
    {
      'd/f': 'b\n',
    },
  ),
  ...['Mon May  4 09:12:44 2026', '2026-05-04T09:12:44Z', '(working copy)'].map((stamp) =>
    yields(
      `${stamp} after spaces`,
      {},
      lines(`--- /dev/null  ${stamp}`, `+++ b/g  ${stamp}`, ...NEW),
      { g: 'n\n' },
    ),
  ),
  refuses(
    'Subversion’s empty file',
    'a\n',
    lines('Index: g', '=======', 'Index: f', '=======', ...NAMES, ...HUNK),
    'unsupported',
  ),
  gives(
    'a top line under git’s index',
    'a\n',
    lines(GIT, 'index 7898192..1a2b3c4', ...NAMES, ...NEW),
    'n\na\n',
  ),
  refuses('a brace that is sent again', 'a\n}\n', diff('@@ -1,0 +2 @@', '+}'), 'already-applied'),
  refuses(
    'a removed line that is cut, and has a twin',
    'ab\na\n',
    diff('@@ -1 +0,0 @@', '-a').trimEnd(),
    'cut-off',
  ),
  yields(
    'a name that ends in a space',
    { t: 'a\n', 't ': 'a\n' },
    lines('diff --git a/t  b/t ', '--- a/t \t', '+++ b/t \t', ...HUNK),
    { t: 'a\n', 't ': 'b\n' },
  ),
  gives(
    'an emptied file of Nix’s date',
    'a\n',
    lines('--- f', '+++ f\t1970-01-01 00:00:01.000000000 +0000', '@@ -1 +0,0 @@', '-a'),
    '',
  ),
  refuses(
    'a blank line that is sent again',
    'f {\n\n}\n',
    diff('@@ -1,2 +1,3 @@', ' f {', '+', '-}', NO_NEWLINE, '+}'),
    'already-applied',
  ),
  refuses('a cut within the next header', 'a\n', `${diff(...HUNK)}dif`, 'cut-off'),
  gives(
    'an argument that lost its final newline',
    'a\n',
    lines(GIT, 'index 7898192..1a2b3c4', ...NAMES, ...HUNK).trimEnd(),
    'b\n',
  ),
]

export const unifiedScenarios = [...forms, ...trees, ...numbers, ...unsupported].map(
  (scenario) => ({
    ...scenario,
    id: `unified: ${scenario.id}`,
  }),
)
