// Stand-ins for DSH releases that cannot be installed, written from their published source.

import { chmodSync, statSync, unlinkSync } from 'node:fs'
import { FsError } from '@deepseek-ai/dsh-fs'
import { SandboxedFileSystem } from '@deepseek-ai/dsh-fs-sandbox'

class NewerFileSystem extends SandboxedFileSystem {
  async deleteFile(target, expected, _signal, policy) {
    await this.checkedTarget(target, policy)
    const info = await this.stat(target)
    if (!info || (expected && info.version !== expected.version))
      throw new FsError('stale', 'FS_STALE_VERSION')
    unlinkSync(target.targetKey)
    return { before: null }
  }

  /** As the real one, it rewrites the text: the BOM goes, and the line endings become one. */
  async moveFile(source, destination, { expectedSource, expectedDestination }, signal, policy) {
    if ((await this.stat(source))?.version !== expectedSource.version)
      throw new FsError('stale', 'FS_STALE_VERSION')
    const text = await this.readText(source)
    const unified = text.replace(/\r?\n/g, text.includes('\r\n') ? '\r\n' : '\n')
    await this.writeText(destination, unified, expectedDestination, signal, policy)
    chmodSync(destination.targetKey, statSync(source.targetKey).mode)
    const written = await this.stat(destination)
    return this.deleteFile(source, expectedSource, signal, policy).then(
      () => ({ destination: written, sourceDeleted: true }),
      ({ code, message }) => ({
        destination: written,
        sourceDeleted: false,
        sourceFailure: { code, message },
      }),
    )
  }
}

export const mountNewerFiles = (ctx) => ctx.plugin(NewerFileSystem, {})

/**
 * `get` knows only `run_code`, a filter may deny any name, and each root is handed the
 * registrations. Gives their reader.
 */
export function actAsNewestRegistry(service) {
  const tools = service[Symbol.for('cordis.original')]
  const registered = tools.get.bind(tools)
  const view = tools.view.bind(tools)
  tools.view = (scope) => ({ ...view(scope), restrictableNames: { has: () => true } })
  tools.get = () => undefined
  tools.setRoot = (root) => root.include({ get: registered })
  return registered
}
