// Builds lib/, or the folder given as the argument.

import { chmodSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { generateDtsBundle } from 'dts-bundle-generator'
import { build, type BuildEnvironmentOptions } from 'vite'
import { engineBinary } from './engine-binary.ts'

const outDir = resolve(process.argv[2] ?? 'lib')

async function bundle(options: BuildEnvironmentOptions): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [engineBinary()],
    worker: { plugins: () => [engineBinary()] },
    build: { outDir, emptyOutDir: false, target: 'es2023', ...options },
  })
}

/** Each is one file: a command that loads a second one starts later. */
function bundleModule(entry: string, name: string): Promise<void> {
  return bundle({
    minify: false,
    lib: { entry, formats: ['es'], fileName: () => name },
    rolldownOptions: { checks: { bundlerTimings: false }, external: /^(node:|@deepseek-ai\/)/ },
  })
}

rmSync(outDir, { recursive: true, force: true })
await bundleModule('src/host/index.ts', 'index.js')
await bundleModule('src/patch/library.ts', 'engine.js')
await bundleModule('src/cli/main.ts', 'cli.js')
chmodSync(join(outDir, 'cli.js'), 0o755)
const [types] = generateDtsBundle(
  [{ filePath: 'src/patch/library.ts', output: { noBanner: true, exportReferencedTypes: false } }],
  { preferredConfigPath: 'tsconfig.json' },
)
writeFileSync(join(outDir, 'engine.d.ts'), types!)
