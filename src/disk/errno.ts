const SCANNER_CODES = ['EPERM', 'EACCES', 'EBUSY']
const SCANNER_PAUSES_MS = [10, 20, 40, 80, 150, 300, 400]

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code!

/**
 * The errors with which a system, a disk or Node's `--permission` says that a call is not possible
 * there.
 */
export const UNSUPPORTED = [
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

/** Gives `undefined` if the call fails with one of these codes. */
export function ignoring<T>(codes: string[], call: () => T): T | undefined {
  try {
    return call()
  } catch (error) {
    if (codes.includes(codeOf(error))) return undefined
    throw error
  }
}

/** Makes a call that not every system supports. Gives false if this one does not. */
export function tryIfSupported(call: () => unknown): boolean {
  return ignoring(UNSUPPORTED, () => (call(), true)) ?? false
}

/**
 * Retries for a second on Windows, where virus scanners and indexers hold a file briefly after it
 * has changed.
 */
export function retryWhileBusy<T>(call: () => T): T {
  for (const pause of process.platform === 'win32' ? SCANNER_PAUSES_MS : []) {
    const answer = ignoring(SCANNER_CODES, () => [call()])
    if (answer) return answer[0]!
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause)
  }
  return call()
}
