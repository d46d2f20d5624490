// The built client on a stand-in for a newer web UI, written from DSH's published source.

import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { runInNewContext } from 'node:vm'
import { Context } from '@deepseek-ai/cordis'
import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import released from './logged-by-0.1.0.json'

const require = createRequire(import.meta.url)
const SLOTS = ['plugins.bundle.config', 'tool.call.toolview']

const primitives = {
  Button: ({ children }) => children,
  Pill: ({ children }) => children,
  StateDot: ({ state }) => `(${state})`,
  DisclosureRow: ({ icon, collapsedContent, children }) => createElement('div', {}, icon, collapsedContent, children),
  IconEditOutlineRegular: () => '(pencil)',
}

/** A static render has no browser to subscribe in, so the store is simply read. */
const react = { ...require('react'), useSyncExternalStore: (_subscribe, read) => read() }

async function load(snapshot, taken) {
  const modules = {
    react,
    'react/jsx-runtime': require('react/jsx-runtime'),
    '@deepseek-ai/dsh-client-ui-primitives': primitives,
  }
  let client
  runInNewContext(readFileSync(new URL('../../lib/client.js', import.meta.url), 'utf8'), {
    window: {
      __ModuleLoader__: { load: ({ factory }) => (client = factory((name) => modules[name])) },
    },
    document: { createElement: () => ({ dataset: {} }), head: { append() {} } },
    self: {},
    TextDecoder,
    Blob,
  })
  const ctx = new Context()
  const filled = {}
  let words
  ctx.provide('locale', { register: (_namespace, { en }) => void (words = en) })
  ctx.provide('slots', {
    inject: (name, fill) => SLOTS.includes(name) && fill(),
    register(options, view) {
      filled[options.name] = { ...options, view }
      if (options.name === taken) throw new Error('taken')
    },
  })
  ctx.provide('configForms', { get: (id) => id === 'dsh-apply-patch' && { getSnapshot: () => snapshot } })
  await ctx.plugin(client)
  await expect.poll(() => Object.keys(filled).toSorted()).toEqual(SLOTS)
  const draw = (name, props) =>
    renderToStaticMarkup(createElement(filled[name].view, { t: (key) => words[key], ...filled[name].inject?.(), ...props }))
  return { filled, draw }
}

test('the settings fill the bundle’s page from configForms, and read-only is shown', async () => {
  const { filled, draw } = await load({ status: 'ready', value: { mode: 'all' }, writable: false })
  expect(filled['plugins.bundle.config'].key).toBe('dsh-apply-patch-wasm')
  expect(draw('plugins.bundle.config', { view: 'page' })).toMatch(/<select[^>]* disabled[^]*value="all" selected[^]*read-only/)
})

test.for(SLOTS)('the plugin loads though it cannot have the slot %s', async (taken) => {
  expect(Object.keys((await load({}, taken)).filled)).toHaveLength(2)
})

test('the row draws a streaming call, our logged result, and the built-in tool’s', async () => {
  const { draw } = await load({})
  const row = (block) => draw('tool.call.toolview', { block })
  const result = { kind: 'tool-result', call: null, isError: false, content: [{ type: 'text', text: 'Success. M f' }] }
  const file = {
    kind: 'update',
    path: 'f',
    added: 1,
    removed: 0,
    isTruncated: false,
    blocks: [{ oldLine: 7, newLine: 7, tier: 'exact', lines: ['+new line'] }],
  }
  expect(row({ phase: 'preparing' })).toContain('(ongoing)')
  expect(row({ ...result, meta: { format: 1, fileCount: 1, added: 1, removed: 0, files: [file] } })).toMatch(
    /\(pencil\)[^]*\+1[^]*new line/,
  )
  expect(row({ ...result, meta: { diffs: [], stopped: false } })).toMatch(/\(pencil\)[^]*Success. M f/)
  expect(row({ ...result, meta: { diffs: [], stopped: true } })).toMatch(/\(warning\)[^]*Stopped halfway/)
  const late = { ...result, isError: true, meta: { format: 1, fileCount: 1, added: 1, removed: 0, files: [file] } }
  expect(row(late)).toMatch(/\(pencil\)[^]*stopped too late[^]*new line/)
})

test('a success and a refusal that release 0.1.0 logged draw whole', async () => {
  const { draw } = await load({})
  const [success, refusal] = released.map((block) =>
    draw('tool.call.toolview', { block })
      .replaceAll(/<[^>]*>/g, '')
      .replaceAll('&quot;', '"'),
  )
  for (const { path, moveTo = '', blocks } of released[0].meta.files)
    for (const text of [path, moveTo, ...blocks.flatMap(({ lines }) => lines.map((line) => line.slice(1)))])
      expect(success).toContain(text)
  expect(success).toMatch(/Changed[^]*indentation ignored[^]*Added[^]*Deleted[^]*Moved/)
  expect(refusal).toContain('(error)')
  expect(refusal).toContain(released[1].content[0].text.split('\n').at(-1))
})
