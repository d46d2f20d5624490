import { expect, test } from 'vitest'
import { loggingErrors } from '../../client/register.ts'

test('a registration that throws is logged, and does not keep the page from loading', () => {
  const warnings = []
  const dispose = loggingErrors(
    { logger: { warn: ({ message }) => warnings.push(message) } },
    () => {
      throw new Error('taken')
    },
  )()
  dispose()
  expect(warnings).toEqual(['taken'])
})
