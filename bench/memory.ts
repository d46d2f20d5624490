// The memory that one call takes beyond its output, and keeps. Run as a script, it is the process
// that is measured.

import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { applyPatch, PatchError } from '../lib/engine.js'
import type { Job } from './workloads.ts'

export interface Memory {
  extraMegabytes: number
  keptMegabytes: number
  /** The engine streams the file, but holds the patch whole. */
  isPatchSmall: boolean
}

export function measureMemory({ before, patch }: Job): Memory {
  const folder = mkdtempSync(join(tmpdir(), 'apply-patch-bench-'))
  try {
    writeFileSync(join(folder, 'patch'), patch)
    writeFileSync(join(folder, 'file'), before.get('file.js') ?? '')
    return JSON.parse(
      execFileSync(process.execPath, ['--expose-gc', import.meta.filename, folder], {
        encoding: 'utf8',
      }),
    )
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** Freed pages go back to the system on another thread. */
async function settledSize(): Promise<number> {
  for (let round = 0; round < 3; round++) {
    globalThis.gc!()
    await sleep(100)
  }
  return process.memoryUsage.rss()
}

/** The peak resident size of one call, less the output. */
function peakWithoutOutput(patch: string, files: Map<string, string>): number {
  try {
    const text = applyPatch(patch, files).files.get('file.js')!
    const beforeJoining = process.memoryUsage.rss()
    const bytesPerUnit = /[\u0100-\uffff]/.test(text) ? 2 : 1
    return Math.max(beforeJoining, process.memoryUsage.rss() - text.length * bytesPerUnit)
  } catch (error) {
    if (error instanceof PatchError) return process.memoryUsage.rss()
    throw error
  } finally {
    // V8 keeps the last text that a regular expression ran on.
    ;/./.test('.')
  }
}

if (process.argv[1] === import.meta.filename) {
  const read = (name: string): string => readFileSync(join(process.argv[2]!, name), 'utf8')
  const patch = read('patch')
  const file = read('file')
  const files = new Map(file ? [['file.js', file]] : [])
  const base = await settledSize()
  const peak = peakWithoutOutput(patch, files)
  const kept = await settledSize()
  // Using the inputs here keeps them alive through both measurements.
  const isPatchSmall = patch.length * 2 < (files.get('file.js')?.length ?? 0)
  const memory: Memory = {
    extraMegabytes: (peak - base) / 1e6,
    keptMegabytes: (kept - base) / 1e6,
    isPatchSmall,
  }
  console.log(JSON.stringify(memory))
}
