// What the text editor and the long diff share of CodeMirror.

import { standardKeymap } from '@codemirror/commands'
import { search, searchKeymap } from '@codemirror/search'
import { EditorState, type Extension } from '@codemirror/state'
import { EditorView, keymap } from '@codemirror/view'
import type { LocaleKey, Translate } from '../locales.ts'

const PHRASES: Record<string, LocaleKey> = {
  Find: 'find',
  Replace: 'find.replace',
  next: 'find.next',
  previous: 'find.previous',
  all: 'find.all',
  'match case': 'find.case',
  regexp: 'find.regexp',
  'by word': 'find.word',
  replace: 'find.replace',
  'replace all': 'find.replaceAll',
  close: 'close',
}

/** Tab is not bound, and Escape only while Find is open. The look is in styles.css. */
export function baseExtensions(label: string, t: Translate): Extension {
  return [
    // With only this separator, a CR stays in its line, and the text comes out as it went in.
    EditorState.lineSeparator.of('\n'),
    EditorState.phrases.of(
      Object.fromEntries(Object.entries(PHRASES).map(([phrase, key]) => [phrase, t(key)])),
    ),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': label }),
    search({ top: true }),
    keymap.of([...searchKeymap, ...standardKeymap]),
  ]
}
