import * as fc from 'fast-check'

/**
 * Seeded, so that a failure repeats. `FUZZ_RUNS` multiplies the runs and `FUZZ_SEED` gives other
 * cases.
 */
export function runs(count) {
  return {
    seed: Number(process.env.FUZZ_SEED ?? 20261231),
    numRuns: Math.ceil(count * Number(process.env.FUZZ_RUNS ?? 1)),
  }
}

/** The engine's window, in the file's own units. */
export const WINDOW = 65536

export const oneOf = (...values) => fc.constantFrom(...values)
