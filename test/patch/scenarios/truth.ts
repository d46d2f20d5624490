// More cases of the kinds in truth-cases.json.

import { envelope, lines, update } from '../../support/patches.ts'
import { gives, refuses, yields } from './scenario.ts'

const git = (...hunk) =>
  lines('diff --git a/f b/f', 'index 1111111..2222222 100644', '--- a/f', '+++ b/f', ...hunk)
const recursive = lines('diff -ru old/f new/f', '--- old/f', '+++ new/f', '@@ -1 +1 @@', '-a', '+b')
const rewrite = envelope('*** Delete File: f', '*** Add File: f', '+x', '+y')
const [COMPOSED, DECOMPOSED] = ['caf\u00e9', 'cafe\u0301']

export const truthScenarios = [
  refuses(
    'a near miss under the strictest anchor',
    lines('def run():', '  a(1)', '  b', 'class A:', '  def run():', '    a()', '    b'),
    update('f', '@@ def run():', '-  a()', '   b'),
    'outside-block',
    'a(1)',
  ),
  gives(
    'a hunk that names its own block is no near miss of its locator’s',
    lines('f:', '  a', '  b', 'g:', '  a', '  b'),
    update('f', ' f:', '@@', ' g:', '   a', '-  b'),
    lines('f:', '  a', '  b', 'g:', '  a'),
  ),
  refuses(
    'a pick that two matches cover',
    lines('a', 'b', 'a', 'c', 'a', 'b', 'a', 'c', 'a', 'b', 'a'),
    update('f', '@@ -6', ' a', ' b', ' a', '-c', ' a', ' b', ' a'),
    'ambiguous',
  ),
  gives(
    'a pick names a first line before any other',
    lines('x', 'x', 'x'),
    update('f', '@@ -2', ' x', '-x', '+y'),
    lines('x', 'x', 'y'),
  ),
  refuses(
    'a pick that is sent again',
    lines('a', 'B'),
    update('f', '@@ -2', ' a', '-b', '+B'),
    'already-applied',
  ),
  refuses(
    'new lines that may stand by chance',
    lines('x = 2', 'f:', '  x = 1'),
    update('f', '-x = 1', '+x = 2'),
    'ambiguous',
    'at line 3',
  ),
  refuses(
    'git’s end with one line of context',
    lines('a', 'b', 'c'),
    git('@@ -2 +2,2 @@', ' b', '+x'),
    'not-at-edge',
  ),
  gives(
    'git’s end has moved',
    lines('z', 'b', 'a', 'b'),
    git('@@ -2 +2,2 @@', ' b', '+x'),
    lines('z', 'b', 'a', 'b', 'x'),
  ),
  refuses(
    'a line that is level with exact context is not shifted',
    lines('def f():', '    x = 1', '    return y'),
    update('f', ' def f():', '-x = 1', '+x = 2', '+    y = 3', '     return y'),
    'indentation',
  ),
  refuses(
    'diff -r leaves a file out, in German',
    'a\n',
    `${recursive}Nur in old/d: x.\n`,
    'unsupported',
  ),
  gives(
    'a chat around diff -r may use its folders’ names',
    'a\n',
    `The new diff:\n${recursive}\nThat is the new state.\n`,
    'b\n',
  ),
  refuses(
    'a mail without totals that quotes a diff',
    'a\n',
    `Subject: x\n\n${git('@@ -1 +1 @@', '-a', '+b')}\n---\n${git('@@ -1 +1 @@', '-b', '+c')}`,
    'unexpected-line',
  ),
  refuses(
    'a file in another Unicode form',
    { [DECOMPOSED]: 'a\n' },
    update(COMPOSED, '-a'),
    'missing-file',
    'another Unicode form',
  ),
  refuses(
    'a new folder in another Unicode form',
    { [`${DECOMPOSED}/f`]: '' },
    envelope(`*** Add File: ${COMPOSED}/g`),
    'bad-name',
  ),
  yields(
    'a move to another Unicode form',
    { [DECOMPOSED]: '' },
    update(DECOMPOSED, `*** Move to: ${COMPOSED}`),
    {
      [COMPOSED]: '',
    },
  ),
  refuses('a move to the home folder', '', update('f', '*** Move to: ~/f'), 'bad-name'),
  yields('a folder named ~', {}, envelope('*** Add File: ./~/f'), { '~/f': '' }),
  {
    ...gives('a rewrite of a file without a final newline', 'a\r\nb\r\nc', rewrite, 'x\r\ny\r\n'),
    mentions: ['had 3 lines, and the new one has 2'],
  },
  gives('a rewrite of mixed endings', 'a\r\nb\n', rewrite, 'x\ny\n'),
]
