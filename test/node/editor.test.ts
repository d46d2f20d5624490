// `createEditor` in the real SDKs, with a scripted model.

import { createOpenAI } from '@ai-sdk/openai'
import { Agent, applyPatchTool, Runner, Usage } from '@openai/agents-core'
import { generateText, stepCountIs } from 'ai'
import { expect, test } from 'vitest'
import { createEditor } from '../../src/node/index.ts'
import { readTexts, scratchFolder } from '../support/tree.ts'

const OPERATIONS = [
  { type: 'create_file', path: 'd/new', diff: '+one\n+\n' },
  { type: 'update_file', path: 'f', diff: '@@\n a\n-bee\n+c\n' },
  { type: 'update_file', path: 'f', diff: '@@\n a\n-b\n+c\n' },
  { type: 'delete_file', path: 'gone' },
]
const STATUSES = ['completed', 'failed', 'completed', 'completed']

test('the OpenAI Agents SDK', async () => {
  const root = scratchFolder({ f: 'a\nb\n', gone: '' })
  const script = [...OPERATIONS, { type: 'update_file', path: 'f', diff: '', moveTo: 'g' }]
  let heard
  const model = {
    async getResponse({ input }) {
      heard = input.filter(({ type }) => type === 'apply_patch_call_output')
      const operation = script[heard.length]
      const item = operation
        ? {
            type: 'apply_patch_call',
            callId: `call_${heard.length}`,
            status: 'completed',
            operation,
          }
        : {
            type: 'message',
            role: 'assistant',
            status: 'completed',
            content: [{ type: 'output_text', text: 'Done.' }],
          }
      return { usage: new Usage(), output: [item] }
    },
  }
  const agent = new Agent({
    name: 'Coder',
    model,
    tools: [applyPatchTool({ editor: createEditor(root) })],
  })
  await new Runner({ tracingDisabled: true }).run(agent, 'Edit.')
  expect(heard.map(({ status }) => status)).toEqual([...STATUSES, 'completed'])
  expect(heard[1].output).toMatch(/f, patch line 1: [^]*patch line 3: +"bee"/)
  expect(readTexts(root)).toEqual({ 'd/new': 'one\n', g: 'a\nc\n' })
})

test('the Vercel AI SDK, over the Responses API', async () => {
  const root = scratchFolder({ f: 'a\nb\n', gone: '' })
  let heard
  async function fetch(_url, { body }) {
    heard = JSON.parse(body).input.filter(({ type }) => type === 'apply_patch_call_output')
    const [operation, id] = [OPERATIONS[heard.length], String(heard.length)]
    const output = operation
      ? [{ type: 'apply_patch_call', id, call_id: id, status: 'completed', operation }]
      : []
    return Response.json({
      id,
      created_at: 0,
      model: 'gpt-5.1',
      output,
      usage: { input_tokens: 0, output_tokens: 0 },
    })
  }
  const openai = createOpenAI({ apiKey: 'unused', fetch })
  const editor = createEditor(root)
  const tools = {
    apply_patch: openai.tools.applyPatch({ execute: ({ operation }) => editor.apply(operation) }),
  }
  await generateText({
    model: openai.responses('gpt-5.1'),
    tools,
    prompt: 'Edit.',
    stopWhen: stepCountIs(9),
  })
  expect(heard.map(({ status }) => status)).toEqual(STATUSES)
  expect(readTexts(root)).toEqual({ 'd/new': 'one\n', f: 'a\nc\n' })
})

test.for([
  ['+a', 'a\n'],
  ['+a\n', 'a\n'],
  ['+a\n+', 'a\n'],
  ['+a\r\n+\r\n', 'a\n'],
  ['+a\n*** End Patch', 'a\n'],
  ['+a\n+\n*** End Patch\n', 'a\n'],
  ['+a +', 'a +\n'],
  ['', ''],
])('the new file %j', async ([diff, f]) => {
  const root = scratchFolder()
  await createEditor(root).createFile({ path: 'f', diff })
  expect(readTexts(root)).toEqual({ f })
})

test('an operation reaches no file but its own, and is advised in its own words', async () => {
  const files = { 'work/f': ' a\n', 'work/g': 'g\n' }
  const root = scratchFolder(files)
  const { apply } = createEditor(`${root}/work`)
  const failure = async (type, path, diff) => {
    const { status, output } = await apply({ type, path, diff })
    expect(status).toBe('failed')
    return output
  }
  for (const diff of [
    '- a\n*** Delete File: g',
    '*** Move to: h\n- a',
    '- a\n*** End Patch\n*** Begin Patch',
    '',
    '@@',
  ])
    await failure('update_file', 'f', diff)
  await failure('create_file', 'h', '+a\n*** Delete File: g')
  await failure('delete_file', 'h\n*** Delete File: g')
  await failure('rename_file', 'f')
  expect(await failure('create_file', '../h', '+a')).toMatch(/outside the working directory\.$/)
  expect(await failure('create_file', 'f', '+b')).toContain(
    'Change it with update_file, or use delete_file first.',
  )
  expect(readTexts(root)).toEqual(files)
})

test('calls that are started at once run in their order', async () => {
  const root = scratchFolder()
  const editor = createEditor(root)
  const updates = () =>
    [...Array(9).keys()].map((number) =>
      editor.updateFile({ path: 'f', diff: `-${number}\n+${number + 1}` }),
    )
  await Promise.all([editor.createFile({ path: 'f', diff: '+0' }), ...updates()])
  expect(readTexts(root)).toEqual({ f: '9\n' })
})
