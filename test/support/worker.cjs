// Serves the built library over loopback, so that the tests can use it under another runtime, such
// as Windows' Node.

const fs = require('node:fs')
const { createServer } = require('node:http')
const { json } = require('node:stream/consumers')
const faults = require('./faults.cjs')

const [library, portFile] = process.argv.slice(2)
const { applyPatchToDirectory } = require(library)

const server = createServer(async (request, response) => {
  const {
    root,
    patch,
    options,
    held = [],
    failing: [failFrom, failTo] = [],
    countsAll,
  } = await json(request)
  const descriptors = held.map((name) => fs.openSync(`${root}/${name}`))
  Object.assign(faults, { calls: 0, failFrom, failTo, countsAll })
  const text = await applyPatchToDirectory(patch, root, options).then(
    ({ summary }) => summary,
    String,
  )
  faults.failFrom = Infinity
  const { calls } = faults
  descriptors.forEach((descriptor) => fs.closeSync(descriptor))
  response.end(JSON.stringify({ text, calls }))
})
server.listen(0, '127.0.0.1', () => fs.writeFileSync(portFile, String(server.address().port)))
