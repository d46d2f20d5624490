// Blocks, locators, picks, patches sent again, blank lines and indents, beyond
// placement-cases.json.

import { envelope, lines, update } from '../../support/patches.ts'
import { gives, refuses, yields } from './scenario.ts'

const noted = (scenario, ...mentions) => ({ ...scenario, mentions })

/** The line `x` marked IN is in the anchor's block, and the one in the block after it is not. */
const blocks = [
  ['a brace on its own line', 'void f()', ['{', '  IN', '}', 'void g()', '{', '  x', '}']],
  ['a signature of several lines', 'def f(', ['    a,', '):', '  IN', 'def g():', '  x']],
  [
    'a return type of several lines',
    'f(',
    ['): P<', '  R', '> {', '  IN', '}', 'g() {', '  x', '}'],
  ],
  ['an else', 'if (a) {', ['  b', '} else {', '  IN', '}', 'if (c) {', '  x', '}']],
  ['a flush-left comment', 'def f():', ['  a', '# b', '  IN', 'def g():', '  x']],
  ['a label', 'class A {', ['public:', '  a', 'private:', '  IN', '};', 'class B {', '  x', '};']],
  ['a key of YAML, which is no label', 'web:', ['  IN', 'db:', '  x']],
  ['a selector, which is no comment', '#a {', ['  IN', '}', '#b {', '  x', '}']],
  ['a line of several windows', 'f:', [`  ${'y'.repeat(70_000)}`, '  IN', 'g:', '  x']],
  ['thousands of lines', 'f:', [...Array(9000).fill('  a'), '  IN', 'g:', '  x']],
].map(([name, header, rest]) => {
  const text = lines(header, ...rest)
  return gives(
    `a block with ${name}`,
    text.replace('IN', 'x'),
    update('f', `@@ ${header}`, '-  x', '+  z'),
    text.replace('IN', 'z'),
  )
})

const SAVE_AND_LOAD = lines(
  'def save(db):',
  '    db.write()',
  '',
  'def load(db):',
  '    db.check()',
)

const anchors = [
  refuses(
    'the first line of the next item',
    lines('@skip', 'def a():', '  x', '', '@skip', 'def b():', '  y'),
    update('f', '@@ def a():', '-@skip'),
    'outside-block',
  ),
  gives(
    'an insertion above the next item',
    lines('a:', '  x', 'b:', '  y'),
    update('f', '@@ a:', '+  z', ' b:'),
    lines('a:', '  x', '  z', 'b:', '  y'),
  ),
  refuses(
    'a line that only another block has',
    SAVE_AND_LOAD,
    update('f', '@@ def save(db):', '-    db.check()'),
    'outside-block',
    'not in the block of "def save(db):"',
    'Line 5 is under: def load(db):',
    'under "def save(db):" (line 1)',
  ),
  gives(
    'the line that ends a block',
    lines('def a', '  b', 'end', 'def c', '  d', 'end'),
    update('f', '@@ def a', '+  z', ' end'),
    lines('def a', '  b', '  z', 'end', 'def c', '  d', 'end'),
  ),
  refuses(
    'a stacked anchor that only another class has',
    lines('class A:', '  a', 'class B:', '  def run():', '    x'),
    update('f', '@@ class A:', '@@ def run():', '-    x'),
    'anchor-not-found',
  ),
  refuses(
    'a name that only starts as the anchor does',
    lines('class CartItem:', '  x'),
    update('f', '@@ class Cart:', '-  x'),
    'anchor-not-found',
  ),
  gives(
    'a part with its opener, before one without',
    lines('def save(a):', '  x', 'def b():', '  # def save', '  x'),
    update('f', '@@ def save(', '-  x', '+  y'),
    lines('def save(a):', '  y', 'def b():', '  # def save', '  x'),
  ),
]

const locators = [
  refuses(
    'an opening brace is no closer of the block before',
    lines('{', '  a', '},', '{', '  b', '},', '{', '  c', '}'),
    update('f', '@@', '-  a', '@@', ' {', '+  z'),
    'ambiguous',
  ),
  refuses(
    'a locator that is only the start of its class',
    lines('A:', '  f:', '    x', '  g:', '    x'),
    update('f', '@@', ' A:', '   f:', '@@', '-    x'),
    'ambiguous',
  ),
  refuses(
    'a hunk above its locator',
    SAVE_AND_LOAD,
    update('f', '@@', ' def load(db):', '@@', '-    db.write()'),
    'above-anchor',
    '"def load(db):"',
  ),
  refuses(
    'a hunk past its locator’s block',
    SAVE_AND_LOAD,
    update('f', '@@', ' def save(db):', '@@', '-    db.check()'),
    'outside-block',
  ),
  refuses(
    'a miss is shown in its locator’s block',
    lines('def a():', '  total = sum(rows)', 'def b():', '  total = sum(cols) + 1'),
    update('f', '@@', ' def a():', '@@', '-  total = sum(cols)'),
    'not-found',
    'under "def a():" (line 1)',
    'file line 2',
  ),
  refuses(
    'a locator that stands twice settles nothing',
    lines('f:', '  x', 'f:', '  x'),
    update('f', '@@', ' f:', '@@', '-  x'),
    'ambiguous',
  ),
  gives(
    'the nearer of two locators is meant',
    lines('f:', '  a', 'f:', '  x'),
    update('f', '@@', ' f:', '@@', '-  x', '+  y'),
    lines('f:', '  a', 'f:', '  y'),
  ),
  noted(
    gives(
      'a twin is noted',
      lines('f:', '  x', 'g:', '  x'),
      update('f', '@@', ' f:', '@@', '-  x', '+  y'),
      lines('f:', '  y', 'g:', '  x'),
    ),
    'the hunk at line 2 also fitted elsewhere',
  ),
  refuses(
    'a twin after an edit is not settled by nearness',
    lines('f:', '  a', '  x', 'g:', '  x'),
    update('f', '@@', '-  a', '@@', '-  x'),
    'ambiguous',
  ),
]

const picks = [
  gives(
    'a pick beats its anchor',
    SAVE_AND_LOAD,
    update('f', '@@ -5', '@@ def save(db):', '-    db.check()', '+    pass'),
    SAVE_AND_LOAD.replace('db.check()', 'pass'),
  ),
  refuses(
    'a pick that names no match',
    lines('a', 'x'),
    update('f', '@@ -1', '-x'),
    'not-at-line',
    'only at line 2',
  ),
  gives(
    'a picked gap does not drift',
    lines(...'ppabc'),
    lines('--- a/f', '+++ b/f', '@@ -1 +1 @@', '-a', '+A', '@@ -4,0', '+z'),
    lines(...'ppAbzc'),
  ),
]

const sentAgain = [
  ['an append', lines('a', 'b'), ['@@', '+b']],
  ['an addition under its anchor', lines('a', 'b', 'c'), ['@@ a', '+b']],
  ['an insertion above its context', lines('a', 'b'), ['@@', '+a', ' b']],
  [
    'a line that is kept and wrapped',
    lines('try:', '  go()', 'finally:'),
    ['@@', '-go()', '+try:', '+  go()', '+finally:'],
  ],
  ['an indent', lines('  go()'), ['@@', '-go()', '+  go()']],
  [
    'an edit under an anchor without a block',
    lines('[a]', 'x = 2', '[b]', 'x = 1'),
    ['@@ [a]', '-x = 1', '+x = 2'],
  ],
  [
    'an edit with a looser twin',
    lines('a', 'x = 2', 'f:', '  a', '  x = 1'),
    ['@@', ' a', '-x = 1', '+x = 2'],
  ],
  [
    'an edit with a number and a twin',
    lines('x = 2', 'm', 'x = 1'),
    ['@@ -1 +1 @@', '-x = 1', '+x = 2'],
  ],
  [
    'an edit after a locator, with a twin above',
    lines('a:', '  x = 1', 'b:', '  x = 2'),
    ['@@', ' b:', '@@', '-  x = 1', '+  x = 2'],
  ],
  ['an added blank line', lines('a', '', 'b'), ['@@', ' a', '+', ' b']],
].map(([name, text, body]) =>
  refuses(`sent again: ${name}`, text, update('f', ...body), 'already-applied'),
)

const additions = [
  gives(
    'a repeated line, with its twin as context',
    lines('a', 'b'),
    update('f', ' a', ' b', '+b'),
    lines('a', 'b', 'b'),
  ),
  gives(
    'an append after a hunk at the end',
    lines('a', 'b', ''),
    update('f', '@@', '-b', '+B', '@@', '+c'),
    lines('a', 'B', '', 'c'),
  ),
  gives(
    'the first line again, with End of File',
    lines('---', 'a'),
    update('f', '+---', '+b', '*** End of File'),
    lines('---', 'a', '---', 'b'),
  ),
  refuses(
    'an append after a hunk far above',
    lines('a', 'b'),
    update('f', '@@', '-a', '+A', '@@', '+c'),
    'unclear-append',
    '*** End of File',
    '*** Delete File:',
  ),
  noted(
    yields('an Add without any plus', {}, envelope('*** Add File: f', 'a', '  ', ' b', ''), {
      f: 'a\n  \n b\n',
    }),
    'from patch line 3',
  ),
  yields(
    'an indented Add whose plus signs stop',
    {},
    envelope('*** Add File: f', '+a', 'b', 'c').replace(/^(?=.)/gm, ' '),
    {
      f: 'a\nb\nc\n',
    },
  ),
  refuses(
    'a hunk header among an Add’s bare lines',
    {},
    envelope('*** Add File: f', '+a', 'b', '@@', '-c'),
    'unexpected-line',
    '"@@"',
  ),
]

const blankLines = [
  refuses(
    'added lines just where a blank line is skipped',
    lines('a', '', 'def b'),
    update('f', ' a', '+@cached', ' def b'),
    'skips-blank-line',
    '2|',
  ),
  noted(
    gives(
      'forgiven blank lines are noted',
      lines('a', '', 'b'),
      update('f', ' a', '-b', '+c'),
      lines('a', '', 'c'),
    ),
    'line 1 matched only ignoring blank lines',
  ),
  refuses(
    'two places across blank lines',
    lines('a', '', 'b', 'a', '', '', 'b'),
    update('f', ' a', '-b'),
    'ambiguous',
    '1 and 4',
  ),
  gives(
    'a skipped blank line goes with the lines around it',
    lines('a', '', 'b', 'c'),
    update('f', '-a', '-b', ' c'),
    lines('c'),
  ),
  gives(
    'a removed blank line that the file lacks',
    lines('a', 'b'),
    update('f', '-a', '-', ' b'),
    lines('b'),
  ),
  gives(
    'blank lines keep their endings',
    'a\r\n\nb\r\n',
    update('f', ' a', '-b', '+c'),
    'a\r\n\nc\r\n',
  ),
]

const indents = [
  gives(
    'a line aligned at an odd column',
    lines('if (a ||', '     b) {', '  go()'),
    update('f', '     b) {', '+     c', '  go()'),
    lines('if (a ||', '     b) {', '     c', '  go()'),
  ),
  gives(
    'the first line of an empty block',
    lines('a:', '  b:', 'c:'),
    update('f', ' b:', '+  x'),
    lines('a:', '  b:', '    x', 'c:'),
  ),
  gives(
    'context that lost its prefix, above a new block',
    lines('a {', '    if (b) {', '    }', '}'),
    update('f', '    if (b) {', '+        c', '    }'),
    lines('a {', '    if (b) {', '        c', '    }', '}'),
  ),
  gives(
    'a stray space after every sign',
    lines('f:', '    a', '    b', '    c'),
    update('f', '-     a', '+     A', '     b', '+     x', '     c'),
    lines('f:', '    A', '    b', '    x', '    c'),
  ),
  gives(
    'a comment in a file of tabs',
    lines('{', '\ta', '}'),
    update('f', '+/*', '+ * b', '+ */', ' a', '+c'),
    lines('{', '\t/*', '\t * b', '\t */', '\ta', '\tc', '}'),
  ),
  gives(
    'a closing tag is no neighbour',
    lines('  <a', '    b', '  />'),
    update('f', '   b', '+  c', ' />'),
    lines('  <a', '    b', '    c', '  />'),
  ),
  refuses(
    'stripped lines between two depths',
    lines('f:', '  g:', '    a', '  b'),
    update('f', ' a', '+x', ' b'),
    'indentation',
  ),
]

const SECOND = ['*** Update File: f', '@@']
const TOP = ['@@', '+one', '+two', ' head']
const secondUpdates = [
  refuses(
    'a second Update gives the numbers on disk',
    lines('head', 'x', 'm', 'x'),
    update('f', ...TOP, ...SECOND, '-x'),
    'ambiguous',
    'lines 2 and 4',
  ),
  gives(
    'and picks by them',
    lines('head', 'x', 'm', 'x'),
    update('f', ...TOP, '*** Update File: f', '@@ -4', '-x'),
    lines('one', 'two', 'head', 'x', 'm'),
  ),
  refuses(
    'and marks the lines of the first',
    lines('head', 'width = 1'),
    update('f', ...TOP, ...SECOND, ' head', '-width = 2'),
    'not-found',
    '0+|two',
    ' 1|head',
    'file line 2:',
  ),
  noted(
    yields(
      'a file that is deleted and added is not gone',
      { f: 'a\n' },
      envelope('*** Delete File: f', '*** Add File: ./f', '+b'),
      { f: 'b\n' },
    ),
    'files:\nA ./f\nNote: f: the old file was replaced',
  ),
]

export const placingScenarios = [
  ...blocks,
  ...anchors,
  ...locators,
  ...picks,
  ...sentAgain,
  ...additions,
  ...blankLines,
  ...indents,
  ...secondUpdates,
]
