// DSH 0.2.1 from PyPI packs one module of its web profile only inside another. This is preloaded,
// and points there.

const fs = require('node:fs')
const { registerHooks } = require('node:module')

const MISSING = '@deepseek-ai/dsh-host-directory-picker'
const HOLDER = `/snapshot/node/node_modules/@deepseek-ai/dsh/node_modules/${MISSING}-browse/lib/index.js`

// The wheel mounts its packed files, and adds its own hooks, only after the preloads have run.
setImmediate(() => {
  if (!fs.existsSync(HOLDER)) return
  registerHooks({
    resolve: (name, context, next) =>
      next(name, name === MISSING ? { ...context, parentURL: `file://${HOLDER}` } : context),
  })
})
