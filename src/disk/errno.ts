/** Gives nothing where the call fails with one of these codes. */
export function unless<T>(codes: string[], call: () => T): T | undefined {
  try {
    return call()
  } catch (error) {
    if (codes.includes((error as NodeJS.ErrnoException).code!)) return undefined
    throw error
  }
}
