// The real dsh-fs-ssh provider, over DSH's real framing, to a stand-in for the remote helper: a
// second context's filesystem behind the helper's caps.

import { PassThrough } from 'node:stream'
import { FsError } from '@deepseek-ai/dsh-fs'
import { SshRpcPeer } from '@deepseek-ai/dsh-ssh/protocol'
import { mount, mountLocalFiles, newContext } from './services.ts'

const MAX_READ_BYTES = 8 * 1024 * 1024
const MAX_PENDING = 128

/** The remote paths are not this machine's, so any use of `node:fs` on them fails. */
export const REMOTE_ROOT = '/remote/project'

export class StandInConnection {
  writes = []
  /** Called after each write has happened. It may throw, and set `isDown`. */
  afterWrite = () => {}
  isDown = false

  constructor(root, maxFrameBytes = 64 * 1024 * 1024) {
    this.root = root
    this.maxFrameBytes = maxFrameBytes
  }

  mount = async (ctx) => {
    const remote = newContext()
    await mount(remote, 'dsh-system-prompt', {})
    await mount(remote, 'dsh-sandbox-policy', { mode: 'read-only', workspaceRoot: this.root })
    await mountLocalFiles(remote)
    const [up, down] = [new PassThrough(), new PassThrough()]
    const streams = new Map()
    const translate = (value, from, to) =>
      JSON.parse(JSON.stringify(value ?? null).replaceAll(from, to))
    const serve = async (method, params) =>
      translate(
        await this.serve(remote.fs, streams, method, translate(params, REMOTE_ROOT, this.root)),
        this.root,
        REMOTE_ROOT,
      )
    this.helper = new SshRpcPeer(up, down, this.maxFrameBytes, MAX_PENDING, serve)
    const peer = new SshRpcPeer(down, up, this.maxFrameBytes, MAX_PENDING)
    ctx.provide('ssh', {
      request: async (method, ...rest) => {
        if (this.isDown) throw new Error('SSH helper disconnected; outcome is unknown')
        const answer = await peer.request(method, ...rest)
        if (method === 'fs.write') this.afterWrite()
        return answer
      },
    })
    await mount(ctx, 'dsh-fs-ssh')
  }

  async serve(fs, streams, method, { path, cwd, target, id, ...rest }) {
    switch (method) {
      case 'fs.resolve':
        return fs.resolve(path, { cwd })
      case 'fs.lstat':
        return fs.lstat(path, { cwd })
      case 'fs.stat':
        return fs.stat(target)
      case 'fs.stream': {
        const stream = crypto.randomUUID()
        streams.set(stream, (await fs.streamText(target))[Symbol.asyncIterator]())
        return stream
      }
      case 'fs.next': {
        const { done = false, value = '' } = await streams.get(id).next()
        return { done, value }
      }
      case 'fs.streamClose':
        return void streams.delete(id)
      case 'fs.readText':
        if ((await fs.stat(target)).size > MAX_READ_BYTES)
          throw new FsError('use streaming', 'FS_TOO_LARGE')
        return fs.readText(target)
      case 'fs.readBytes':
        return Buffer.from(
          await fs.readBytes(target, undefined, Math.min(rest.maxBytes, MAX_READ_BYTES)),
        ).toString('base64')
      case 'fs.write':
        this.writes.push(rest.content)
        return fs.writeText(target, rest.content, rest.expected, undefined, rest.policy)
      default:
        throw new Error(`Unknown SSH helper operation: ${method}`)
    }
  }
}
