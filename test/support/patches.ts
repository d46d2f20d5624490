import { applyPatch, PatchError } from '../../src/patch/library.ts'

export const lines = (...texts) => texts.map((text) => `${text}\n`).join('')
export const envelope = (...body) => lines('*** Begin Patch', ...body, '*** End Patch')
export const update = (path, ...body) => envelope(`*** Update File: ${path}`, ...body)

/**
 * The library's answer as `{ files, changes }` or `{ error }`. Anything but a PatchError is thrown
 * on.
 */
export function attempt(patch, files, options) {
  try {
    const result = applyPatch(patch, new Map(Object.entries(files)), options)
    return { ...result, files: Object.fromEntries(result.files) }
  } catch (error) {
    if (error instanceof PatchError) return { error }
    throw error
  }
}

export const codesOf = ({ error }) => error?.problems.map(({ code }) => code)
