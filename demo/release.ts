// A DSH that can be run, and how its releases differ for whoever drives them.

import { execFileSync } from 'node:child_process'
import { tmpdir } from 'node:os'
import { fileURLToPath } from 'node:url'

export interface Release {
  /** The program, and the arguments that come before DSH's own. */
  command: [string, ...string[]]
  version: string
  /**
   * From 0.2 on, DSH has another web UI and API, and keeps settings and presets in each profile.
   */
  isSecondSeries: boolean
  /** The value of `DSH_TOOLS_MODE` for code mode. */
  codeMode: string
}

/** `dsh` is the command's name or path, or its script. */
export function releaseOf(dsh: string): Release {
  const command: Release['command'] = /\.[cm]?js$/.test(dsh) ? [process.execPath, dsh] : [dsh]
  const env = { ...process.env, DSH_HOME: tmpdir() }
  const version = execFileSync(command[0], [...command.slice(1), '--version'], {
    env,
    encoding: 'utf8',
  }).trim()
  return {
    command,
    version,
    isSecondSeries: !version.startsWith('0.1.'),
    codeMode: version.startsWith('0.1.0') ? 'code' : 'ptc',
  }
}

/** The one among the devDependencies. */
export function bundledRelease(): Release {
  return releaseOf(
    fileURLToPath(new URL('lib/bin.js', import.meta.resolve('@deepseek-ai/dsh/package.json'))),
  )
}
