#!/usr/bin/env node
// Starts the command from V8's code cache, which saves compiling it in each process. The cache lies
// beside the bundle, so whoever can write it could change the bundle too. One that is missing, does
// not fit or cannot be written only costs time.

import {
  closeSync,
  fsyncSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { Script } from 'node:vm'
import type * as Command from './command.ts'

/**
 * The bundle's hash, set by the build. V8 itself would accept the cache of any other script of the
 * same length.
 */
declare const COMMAND_HASH: string

const bundlePath = join(__dirname, 'command.cjs')
const cachePath = join(__dirname, `command-${COMMAND_HASH}-${process.versions.v8}.cache`)

function readCache(): Buffer | undefined {
  try {
    return readFileSync(cachePath)
  } catch {
    return undefined
  }
}

/** V8 does not check a cache for damage, so the file gets its name only once it is whole. */
function writeCache(script: Script): void {
  const temporary = `${cachePath}.${process.pid}.cache`
  try {
    const descriptor = openSync(temporary, 'wx', 0o644)
    try {
      writeFileSync(descriptor, script.createCachedData())
      fsyncSync(descriptor)
      closeSync(descriptor)
      renameSync(temporary, cachePath)
    } finally {
      rmSync(temporary, { force: true })
    }
  } catch {}
}

const cachedData = readCache()
const script = new Script(
  `(function (exports, require) {${readFileSync(bundlePath, 'latin1')}\n})`,
  {
    filename: bundlePath,
    cachedData,
  },
)
const command = {} as typeof Command
script.runInThisContext()(command, require)

void command.run(join(__dirname, 'engine.wasm')).then(({ status, hasWritten }) => {
  // A cache holds only the functions that have run, so it is made after a whole patch.
  if (hasWritten && (!cachedData || script.cachedDataRejected)) writeCache(script)
  // On Node 24, `process.exit` hangs for good if a background compilation is waiting for a
  // collection.
  process.exitCode = status
})
