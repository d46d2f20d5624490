/** Enough to hide a remote filesystem's round trips, and far below its limit on open streams. */
const CONCURRENCY = 16

/** After a failure no further item is begun, and those that were begun finish before it throws. */
export async function mapConcurrently<T, R>(
  items: T[],
  transform: (item: T) => Promise<R>,
): Promise<R[]> {
  const results: R[] = []
  const errors: unknown[] = []
  let next = 0
  const work = async (): Promise<void> => {
    for (let index = next++; index < items.length && errors.length === 0; index = next++)
      results[index] = await transform(items[index]!)
  }
  const workers = Array.from({ length: Math.min(CONCURRENCY, items.length) }, () =>
    work().catch((error) => errors.push(error)),
  )
  await Promise.all(workers)
  if (errors.length > 0) throw errors[0]
  return results
}
