// Has the workspace's names for other files, as a preset for WSL or a container has.

import { resolve } from 'node:path'
import { LocalFileSystem } from '@deepseek-ai/dsh-fs-local'

export function apply(ctx, { shown, real }) {
  const inward = (path, options) => resolve(options?.cwd ?? shown, path).replace(shown, real)
  class Mirror extends LocalFileSystem {
    resolve(path, options) {
      return super.resolve(inward(path, options))
    }
    lstat(path, options) {
      return super.lstat(inward(path, options))
    }
    processPath(target) {
      return super.processPath(target).replace(real, shown)
    }
  }
  return ctx.plugin(Mirror, {})
}
