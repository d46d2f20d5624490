/**
 * Tries once more after a failure. A disk may fail once, and a host that starts to quit ends the
 * command that is running.
 */
export async function retried<T>(
  attempt: () => Promise<T> | T,
  isWorthIt = (): boolean => true,
): Promise<T> {
  try {
    return await attempt()
  } catch (error) {
    if (!isWorthIt()) throw error
    return attempt()
  }
}
