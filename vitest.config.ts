import { defineConfig } from 'vitest/config'
import { CHECKED, engineBinary } from './scripts/engine-binary.ts'

/** What answers in under a minute. */
const QUICK = {
  include: ['test/{engine,patch}/**/*.test.ts', 'test/client/{pick,register}.test.ts'],
  exclude: ['test/patch/workspace/undo.test.ts'],
  env: { FUZZ_RUNS: '0.1', ONLY_LOCAL_DISK: '1' },
}

export default defineConfig(({ mode }) => ({
  plugins: [engineBinary(CHECKED)],
  test: {
    include: ['test/**/*.test.ts'],
    // By default one core is left free, but most of these tests wait for another program.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    ...(mode === 'quick' && QUICK),
  },
}))
