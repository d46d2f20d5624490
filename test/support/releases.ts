// Each DSH that can be installed: the one among the devDependencies, and those from PyPI that `.ci/install` has put in the cache.

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { bundledRelease, releaseOf } from '../../demo/release.ts'
import { CACHE, optional } from './programs.ts'

function wheel(version) {
  const dsh = join(CACHE, `dsh-${version}/bin/dsh`)
  return optional(existsSync(dsh), `dsh-${version}`, 'the tests on that release') ? [releaseOf(dsh)] : []
}

export const newestReleases = wheel('0.2.1rc2')
/** The web profile of 0.1.5's wheel does not boot. */
export const webReleases = [bundledRelease(), ...newestReleases]
export const releases = [...webReleases, ...wheel('0.1.5rc1')]
