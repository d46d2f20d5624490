// Holds up the write of one text, so that a signal comes at a known point of a patch.

import { writeFileSync } from 'node:fs'

export const inject = ['fs']

export function apply(ctx, { sign, milliseconds = 500 }) {
  const fs = ctx.fs[Symbol.for('cordis.original')]
  const writeText = fs.writeText.bind(fs)
  fs.writeText = async (target, text, ...rest) => {
    if (text === 'slow\n') {
      writeFileSync(sign, '')
      await new Promise((resolve) => setTimeout(resolve, milliseconds))
    }
    return writeText(target, text, ...rest)
  }
}
