import { expect, test } from 'vitest'
import { mayPick, withPick } from '../../client/preview/pick.ts'
import { attempt, update } from '../support/patches.ts'

function picks(patch, f) {
  const [problem] = attempt(patch, { f }).error.problems
  const offered = problem.candidates.filter((candidate) => mayPick(problem, candidate))
  return offered.map((candidate) => attempt(withPick(patch, problem, candidate), { f }).files.f)
}

test.for([
  ['plain', update('f', '@@', '-x')],
  ['with CR endings', update('f', '@@', '-x').replaceAll('\n', '\r')],
  ['indented, without a header', update('f', '-x').replace(/^(?=.)/gm, '  ')],
])('each place can be picked in a patch that is %s', ([, patch]) => {
  expect(picks(patch, 'x\ny\nx\n')).toEqual(['y\nx\n', 'x\ny\n'])
})

test('context that looks like a header stays', () => {
  expect(picks(update('f', '@@', ' @@ a', '-x'), '@@ a\nx\n@@ a\nx\n')).toEqual([
    '@@ a\n@@ a\nx\n',
    '@@ a\nx\n@@ a\n',
  ])
})

test('an inner anchor is picked under its outer one, and equal anchors cannot be', () => {
  const body = (one, two) => `  def a1():\n    ${one}\n  def a2():\n    ${two}\n`
  const file = (one, two) => `class A:\n${body(one, two)}class B:\n${body('x', 'x')}`
  expect(picks(update('f', '@@ class A:', '@@ def a', '-    x', '+    y'), file('x', 'x'))).toEqual(
    [file('y', 'x'), file('x', 'y')],
  )
  expect(
    picks(
      update('f', '@@ def a():', '*** Replace All', '-x', '+y'),
      'def a():\n x\ndef a():\n x\n',
    ),
  ).toEqual([])
})
