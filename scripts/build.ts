// Builds lib/.

import { createHash } from 'node:crypto'
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { generateDtsBundle } from 'dts-bundle-generator'
import {
  build,
  type BuildEnvironmentOptions,
  type InlineConfig,
  type LibraryFormats,
  type LibraryOptions,
} from 'vite'
import { PACKAGE_NAME } from '../src/patch/names.ts'
import { engineBinary, releaseBinary, withoutEngineBinary } from './engine-binary.ts'

const outDir = resolve('lib')

async function bundle(options: BuildEnvironmentOptions, more: InlineConfig = {}): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [engineBinary()],
    worker: { plugins: () => [engineBinary()] },
    build: { outDir, emptyOutDir: false, target: 'es2023', ...options },
    ...more,
  })
}

function bundleModule(entry: string, name: string, formats: LibraryFormats[]): Promise<void> {
  return bundle({
    minify: false,
    lib: { entry, formats, fileName: (format) => `${name}.${format === 'es' ? 'js' : 'cjs'}` },
    rolldownOptions: { checks: { bundlerTimings: false }, external: /^(node:|@deepseek-ai\/)/ },
  })
}

/**
 * A script starts sooner than an ES module, and `require` leaves the parts of a Node module until
 * they are used.
 */
function bundleScript(entry: string, name: string, more: InlineConfig): Promise<void> {
  // One character beyond ASCII would make Node decode the script, and V8 hold it in two bytes a
  // character.
  const output = {
    dynamicImportInCjs: false,
    minify: { compress: true, mangle: true, codegen: { asciiOnly: true } },
  }
  const lib: LibraryOptions = { entry, formats: ['cjs'], fileName: () => name }
  return bundle(
    { lib, rolldownOptions: { checks: { bundlerTimings: false }, external: /^node:/, output } },
    more,
  )
}

async function bundleCommand(): Promise<void> {
  for (const name of readdirSync(outDir)) if (name.endsWith('.cache')) rmSync(join(outDir, name))
  await bundleScript('src/cli/command.ts', 'command.cjs', { plugins: [withoutEngineBinary()] })
  const hash = createHash('sha256')
    .update(readFileSync(join(outDir, 'command.cjs')))
    .digest('hex')
    .slice(0, 16)
  await bundleScript('src/cli/main.ts', 'cli.cjs', {
    define: { COMMAND_HASH: JSON.stringify(hash) },
  })
}

/** DSH loads one classic script, and supplies React and its own packages through `require`. */
function bundleClient(): Promise<void> {
  const output = {
    postBanner: `window.__ModuleLoader__.load({ id: "${PACKAGE_NAME}", factory: (require) => { const exports = {};`,
    postFooter: 'return exports; } });',
    codeSplitting: false,
  }
  const lib: LibraryOptions = {
    entry: 'client/index.ts',
    formats: ['cjs'],
    fileName: () => 'client.js',
  }
  return bundle({
    lib,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      external: /^(react($|\/)|@deepseek-ai\/)/,
      output,
    },
  })
}

const LIBRARIES = { engine: 'src/patch/library.ts', node: 'src/node/index.ts' }

await bundleModule('src/host/index.ts', 'index', ['es'])
await bundleCommand()
await bundleClient()
chmodSync(join(outDir, 'cli.cjs'), 0o755)
writeFileSync(join(outDir, 'engine.wasm'), await releaseBinary(), 'base64')

const output = { noBanner: true, exportReferencedTypes: false }
const types = generateDtsBundle(
  Object.values(LIBRARIES).map((filePath) => ({ filePath, output })),
  { preferredConfigPath: 'tsconfig.json' },
)
for (const [index, [name, entry]] of Object.entries(LIBRARIES).entries()) {
  await bundleModule(entry, name, ['es', 'cjs'])
  for (const extension of ['d.ts', 'd.cts'])
    writeFileSync(join(outDir, `${name}.${extension}`), types[index]!)
}

const BUNDLED =
  `assemblyscript diff fflate @codemirror/state @codemirror/view @codemirror/commands @codemirror/search
  @codemirror/language @lezer/common @lezer/highlight @marijn/find-cluster-break crelt style-mod w3c-keyname`.split(
    /\s+/,
  )
const credits = BUNDLED.flatMap((name) => [
  `The bundles in this folder include code from the package "${name}".\n`,
  ...readdirSync(join('node_modules', name))
    .filter((file) => /^(LICENSE|NOTICE)/.test(file))
    .toSorted()
    .map((file) => readFileSync(join('node_modules', name, file), 'utf8')),
])
writeFileSync(join(outDir, 'THIRD-PARTY.txt'), credits.join('\n').replaceAll('\r\n', '\n'))
