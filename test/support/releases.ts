// Each DSH that can be installed: the one among the devDependencies, and those from PyPI that
// `.ci/install` has put in the cache.

import { bundledRelease, releaseOf } from '../../demo/release.ts'
import { cached, optional } from './programs.ts'

function wheel(version) {
  const dsh = optional(
    cached(`dsh-${version}/bin/dsh`),
    `dsh-${version}`,
    'the tests on that release',
  )
  return dsh ? [releaseOf(dsh)] : []
}

export const newestReleases = wheel('0.2.1rc2')
/** The web profile of 0.1.5's wheel does not boot. */
export const webReleases = [bundledRelease(), ...newestReleases]
export const releases = [...webReleases, ...wheel('0.1.5rc1')]
