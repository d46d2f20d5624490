// Makes Node's file calls fail, or kills the process at one. It is loaded before the built library
// or the command.

const fs = require('node:fs')

const CHANGING = [
  'renameSync',
  'linkSync',
  'unlinkSync',
  'rmSync',
  'ftruncateSync',
  'mkdirSync',
  'rmdirSync',
  'chmodSync',
]
const OTHERS = ['lstatSync', 'fstatSync', 'readlinkSync', 'closeSync', 'fsyncSync', 'readSync']
const { writeSync } = fs

/**
 * Calls are counted, and those from `failFrom` up to `failTo` fail. With `countsAll`, so are those
 * that change nothing.
 */
const faults = {
  calls: 0,
  failFrom: Infinity,
  failTo: Infinity,
  countsAll: false,
  killAt: Number(process.env.KILL_AT),
}

function changesDisk(name, [first, second]) {
  if (name === 'openSync') return String(second).startsWith('w')
  return name === 'writeSync' ? first > 2 : CHANGING.includes(name)
}

function die(name, [descriptor, buffer, offset, length, position]) {
  // A kill may come in the middle of a write.
  if (name === 'writeSync') writeSync(descriptor, buffer, offset, length >> 1, position)
  process.kill(process.pid, 'SIGKILL')
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)
}

for (const name of ['openSync', 'writeSync', ...CHANGING, ...OTHERS]) {
  const original = fs[name]
  fs[name] = (...args) => {
    if (!faults.countsAll && !changesDisk(name, args)) return original(...args)
    if (faults.calls === faults.killAt) die(name, args)
    if (++faults.calls > faults.failFrom && faults.calls <= faults.failTo) {
      // The system frees a descriptor even if `close` fails.
      if (name === 'closeSync') original(...args)
      throw Object.assign(new Error('disk on fire'), { code: 'EIO' })
    }
    return original(...args)
  }
}

module.exports = faults
