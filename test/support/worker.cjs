// Serves the built library over loopback, so that the tests can use it under another runtime, such as Windows' Node.

const fs = require('node:fs')
const { createServer } = require('node:http')
const { json } = require('node:stream/consumers')

/** Calls of these are counted, and those from `failFrom` up to `failTo` fail. */
const CHANGING = ['renameSync', 'unlinkSync', 'writeFileSync', 'ftruncateSync', 'mkdirSync', 'rmdirSync', 'chmodSync']
let [calls, failFrom, failTo] = [0, Infinity, Infinity]

const [library, portFile] = process.argv.slice(2)
const { writeFileSync } = fs
for (const name of CHANGING) {
  const original = fs[name]
  fs[name] = (...args) => {
    if (++calls > failFrom && calls <= failTo) throw Object.assign(new Error('disk on fire'), { code: 'EIO' })
    return original(...args)
  }
}
const { applyPatchToDirectory } = require(library)

const server = createServer(async (request, response) => {
  const { root, patch, options, held = [], failing = [1e9, 1e9] } = await json(request)
  const descriptors = held.map((name) => fs.openSync(`${root}/${name}`))
  ;[calls, failFrom, failTo] = [0, ...failing]
  const text = await applyPatchToDirectory(patch, root, options).then(({ summary }) => summary, String)
  descriptors.forEach((descriptor) => fs.closeSync(descriptor))
  response.end(JSON.stringify({ text, calls }))
})
server.listen(0, '127.0.0.1', () => writeFileSync(portFile, String(server.address().port)))
