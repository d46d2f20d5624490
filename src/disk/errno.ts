const SCANNER_CODES = ['EPERM', 'EACCES', 'EBUSY']
const SCANNER_PAUSES_MS = [10, 20, 40, 80, 150, 300, 400]

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code!

/**
 * What a system, a disk or Node's `--permission` answers to something that it does not offer here.
 */
export const NOT_OFFERED = [
  'EPERM',
  'EACCES',
  'EROFS',
  'EXDEV',
  'EBUSY',
  'EINVAL',
  'EISDIR',
  'EMLINK',
  'ENOSYS',
  'ENOTSUP',
  'ERR_ACCESS_DENIED',
]

/** Gives nothing where the call fails with one of these codes. */
export function unless<T>(codes: string[], call: () => T): T | undefined {
  try {
    return call()
  } catch (error) {
    if (codes.includes(codeOf(error))) return undefined
    throw error
  }
}

export function isOffered(call: () => unknown): boolean {
  return unless(NOT_OFFERED, () => (call(), true)) ?? false
}

/** On Windows, virus scanners and indexers hold a file for a moment after it has changed. */
export function patiently<T>(call: () => T): T {
  for (const pause of process.platform === 'win32' ? SCANNER_PAUSES_MS : []) {
    const answer = unless(SCANNER_CODES, () => [call()])
    if (answer) return answer[0]!
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause)
  }
  return call()
}
