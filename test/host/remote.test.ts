import { expect, test } from 'vitest'
import { update } from '../support/patches.ts'
import { startServices } from '../support/services.ts'
import { REMOTE_ROOT, StandInConnection } from '../support/ssh.ts'
import { readTexts, scratchFolder } from '../support/tree.ts'

const MIB = 1024 * 1024
const BOTH = update('f', '-a', '+b', '*** Update File: g', '-a', '+c')

async function connect(files, maxFrameBytes) {
  const root = scratchFolder(files)
  const connection = new StandInConnection(root, maxFrameBytes)
  const { apply } = await startServices(REMOTE_ROOT, { files: connection.mount, shell: null })
  return { root, connection, apply }
}

test('a file over the 8 MiB read cap keeps its BOM and its bytes', async () => {
  const bulk = 'é line\r\n'.repeat(MIB + 1)
  const { root, apply } = await connect({ f: `\ufeff${bulk}a\r\n` })
  expect((await apply(update('f', '-a', '+b', '*** Add File: d/g', '+c'))).text).toContain(
    'Success.',
  )
  expect(readTexts(root)).toEqual({ f: `\ufeff${bulk}b\r\n`, 'd/g': 'c\n' })
})

test('a path outside the remote workspace is denied', async () => {
  const { apply } = await connect({})
  expect((await apply(update('/etc/hostname', '+a'))).text).toContain(
    '[sandbox: file access denied',
  )
})

test('a write too large for the connection fails cleanly', async () => {
  const files = { f: 'a\n', g: `${'line\n'.repeat(4 * MIB)}a\n` }
  const { root, apply } = await connect(files, 16 * MIB)
  expect((await apply(BOTH)).text).toMatch(/Nothing changed[^]*g: SSH helper frame/)
  expect(readTexts(root)).toEqual(files)
})

test('a write whose answer was lost is found out and undone, not retried', async () => {
  const { root, connection, apply } = await connect({ f: 'a\n', g: 'a\n' })
  connection.afterWrite = () => {
    if (connection.writes.length === 2)
      throw new Error('SSH helper disconnected; outcome is unknown')
  }
  expect((await apply(BOTH)).text).toContain('Nothing changed.')
  expect(connection.writes).toEqual(['b\n', 'c\n', 'a\n', 'a\n'])
  expect(readTexts(root)).toEqual({ f: 'a\n', g: 'a\n' })
})

test('with the connection gone for good, each file’s state is told as far as it is known', async () => {
  const { connection, apply } = await connect({ f: 'a\n', g: 'a\n' })
  connection.afterWrite = () => {
    connection.isDown = connection.writes.length === 2
    if (connection.isDown) throw new Error('SSH helper disconnected; outcome is unknown')
  }
  const { text } = await apply(BOTH)
  expect(text).toContain('f: holds the patched text')
  expect(text).toContain('g: unknown')
  expect(connection.writes).toEqual(['b\n', 'c\n'])
})
