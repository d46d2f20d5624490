// `npm run check:releases`: git's diff between two releases of an npm package must turn the older
// into the newer.

import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ROOT } from '../demo/dsh.ts'

const RELEASES = [
  ['typescript', '5.8.3', '5.9.3'],
  ['eslint', '8.57.0', '9.20.0'],
  ['rxjs', '6.6.7', '7.8.1'],
  ['lodash', '4.17.4', '4.17.21'],
  ['moment', '2.24.0', '2.30.1'],
] as const

function check(root: string, name: string, older: string, newer: string): boolean {
  const work = join(root, 'work')
  const run = (program: string, ...args: string[]): Buffer =>
    execFileSync(program, args, { cwd: root, maxBuffer: 1 << 28 })
  const git = (...args: string[]): Buffer =>
    run(
      'git',
      '--git-dir=git',
      '--work-tree=work',
      '-c',
      'core.fileMode=false',
      '-c',
      'core.autocrlf=false',
      ...args,
    )
  function writeTree(): string {
    git('add', '--all', '--force')
    return String(git('write-tree')).trim()
  }
  function unpack(version: string): string {
    rmSync(work, { recursive: true, force: true })
    mkdirSync(work)
    run(
      'tar',
      '-xzf',
      String(run('npm', 'pack', '--silent', `${name}@${version}`)).trim(),
      '-C',
      work,
      '--strip-components=1',
    )
    return writeTree()
  }

  mkdirSync(work)
  git('init', '--quiet')
  const wanted = unpack(newer)
  const start = unpack(older)
  const input = git('diff', '-M', '-l0', start, wanted)
  const { stdout, stderr } = spawnSync(process.execPath, [join(ROOT, 'lib/cli.cjs')], {
    cwd: work,
    input,
    encoding: 'utf8',
  })
  const isSame = writeTree() === wanted
  console.log(
    `${name} ${older} to ${newer}: ${stdout.match(/^[AMD] /gm)?.length ?? 0} files, ${isSame ? 'byte for byte' : `DIFFERENT\n${stderr}`}`,
  )
  return isSame
}

for (const [name, older, newer] of RELEASES) {
  const root = mkdtempSync(join(tmpdir(), 'apply-patch-release-'))
  try {
    if (!check(root, name, older, newer)) process.exitCode = 1
  } finally {
    rmSync(root, { recursive: true })
  }
}
