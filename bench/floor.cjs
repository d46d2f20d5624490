// The least that a Node command can do: search each file once, copy it, sync the copy and rename
// it. It patches nothing.

const {
  closeSync,
  fsyncSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  writeSync,
} = require('node:fs')

const chunk = Buffer.allocUnsafe(256 * 1024)

function eachChunk(descriptor, take) {
  for (
    let offset = 0, count;
    (count = readSync(descriptor, chunk, 0, chunk.length, offset)) > 0;
    offset += count
  )
    take(count)
}

for (const name of readdirSync('.')) {
  const [file, copy] = [openSync(name, 'r'), openSync(`${name}.new`, 'wx')]
  eachChunk(file, (count) =>
    chunk.subarray(0, count).indexOf('a line that stands in none of the files'),
  )
  eachChunk(file, (count) => writeSync(copy, chunk, 0, count))
  fsyncSync(copy)
  closeSync(copy)
  closeSync(file)
  renameSync(`${name}.new`, name)
}
