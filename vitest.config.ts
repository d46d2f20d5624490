import { defineConfig } from 'vitest/config'
import { CHECKED, engineBinary } from './scripts/engine-binary.ts'

export default defineConfig({
  plugins: [engineBinary(CHECKED)],
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
})
