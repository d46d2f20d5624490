// Random JavaScript programs, full of what misleads a reader of indentation. TypeScript's parser
// says where their parts are.

import * as fc from 'fast-check'
import ts from 'typescript'
import { oneOf } from './random.ts'

/** Marks a line that stays flush left, however deep its statement is. */
const FLUSH = '\0'
/** Becomes a number that no other line has. */
const ID = '§'

const SIMPLE = [
  [`use(value, ${ID})`],
  ['done(value)'],
  ['return value'],
  [`// it's { note ${ID}`],
  [`${FLUSH}// value } ${ID}`],
  ['', 'done(value)'],
  [`log("}", '{ \\'', ${ID})`],
  [`test(/[}'\`/]\\{/, value / 2, ${ID} / 3)`],
  [
    `query(${ID}, \``,
    `${FLUSH}}`,
    `${FLUSH}function fake(value) { \${value + \`{\`}`,
    `${FLUSH}\`)`,
  ],
  [`/* ${ID}`, `${FLUSH}}`, `${FLUSH}value */`],
  [`text(${ID}, 'a \\`, `${FLUSH}} value')`],
  [`list(${ID}, [`, `${FLUSH}value,`, '])'],
]

const indented = (statements) =>
  statements.flat().map((line) => (line === '' || line.startsWith(FLUSH) ? line : `\t${line}`))

const { definition } = fc.letrec((tie) => {
  const body = fc.array(tie('statement'), { minLength: 1, maxLength: 4 }).map(indented)
  return {
    statement: fc.oneof(
      { maxDepth: 3, withCrossShrink: true },
      { weight: 4, arbitrary: oneOf(...SIMPLE) },
      body.map((lines) => [`if (value > ${ID}) {`, ...lines, '}']),
      fc
        .tuple(body, oneOf(['} else {'], ['}', 'else {']), body)
        .map((parts) => [`if (value < ${ID}) {`, ...parts.flat(), '}']),
      fc
        .tuple(body, oneOf(['} catch {'], ['}', 'catch (error) {']), body)
        .map((parts) => [`try { // ${ID}`, ...parts.flat(), '}']),
      tie('definition'),
    ),
    definition: fc
      .tuple(
        oneOf([], [`// value ${ID}`], ['/**', ` * value ${ID}`, ' */']),
        oneOf(
          [`function f${ID}(value) {`],
          [`function f${ID}(value)`, '{'],
          [`function f${ID}(`, '\tvalue,', ') {'],
        ),
        body,
      )
      .map((parts) => [...parts.flat(), '}']),
  }
})

/**
 * A random program: its lines, and each function and `if` or `try` as
 * `{ first, last, isFunction }`, in lines from 0.
 */
export const program = fc
  .tuple(
    fc.array(definition, { minLength: 2, maxLength: 4 }),
    oneOf('  ', '    ', '\t'),
    oneOf([], ['']),
  )
  .map(([definitions, indent, gap]) => {
    let id = 0
    const lines = definitions
      .flatMap((one) => [...one, ...gap])
      .map((line) =>
        line
          .replace(FLUSH, '')
          .replaceAll('\t', indent)
          .replaceAll(ID, () => String(++id)),
      )
    return { lines, indent, blocks: blocksIn(lines) }
  })

function blocksIn(lines) {
  const source = ts.createSourceFile('a.js', lines.join('\n'), ts.ScriptTarget.Latest, true)
  if (source.parseDiagnostics.length > 0) throw new Error(`Not JavaScript:\n${source.text}`)
  const lineAt = (offset) => source.getLineAndCharacterOfPosition(offset).line
  const blocks = []
  function visit(node) {
    const isFunction = ts.isFunctionDeclaration(node)
    if (isFunction || ts.isIfStatement(node) || ts.isTryStatement(node))
      blocks.push({ first: lineAt(node.getStart()), last: lineAt(node.end - 1), isFunction })
    ts.forEachChild(node, visit)
  }
  visit(source)
  return blocks
}
