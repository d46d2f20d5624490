// The text around a patch, and the parts of Codex's envelope that may be left out.

import { envelope, lines } from '../../support/patches.ts'
import { gives, refuses, yields } from './scenario.ts'

const CODEX = ['*** Begin Patch', '*** Update File: f', '-a', '+b', '*** End Patch']
const DIFF = ['--- a/f', '+++ b/f', '@@ -1 +1 @@', '-a', '+b']
const INDEXED = ['diff --git a/f b/f', 'index 7898192..6178079 100644', ...DIFF]

const around = Object.entries({ Codex: CODEX, diff: DIFF }).flatMap(([format, patch]) => [
  gives(
    `${format}: a chat answer`,
    'a\n',
    lines(
      'From what I see:',
      '- a << b is wrong',
      '```',
      ...patch,
      '```',
      '- Then: `cd x && make`',
      '---',
    ),
    'b\n',
  ),
  gives(`${format}: a sentence after it`, 'a\n', lines(...patch, 'Done.'), 'b\n'),
  gives(
    `${format}: a heredoc of cat`,
    'a\n',
    lines("cat <<'EOF' | apply_patch", ...patch, 'EOF'),
    'b\n',
  ),
  ...[
    'cd sub',
    'First run `cd sub`:',
    '$ pushd sub',
    'patch -R << EOF',
    'cat <<EOF | git apply -R',
    "cat > notes <<'EOF'",
  ].map((command) =>
    refuses(`${format}: ${command}`, 'a\n', lines(command, ...patch), 'command', command),
  ),
  ...['@@', '+c', '-c', '*** Delete File: f', 'rename from f'].map((line) =>
    refuses(
      `${format}: ${line} after a sentence`,
      'a\n',
      lines(...patch, 'And:', line),
      'unexpected-line',
    ),
  ),
  refuses(`${format}: Only in before it`, 'a\n', lines('Only in new: g', ...patch), 'unsupported'),
])

export const proseScenarios = [
  ...around,
  gives(
    'code in a chat answer',
    'a\n',
    lines(
      'Use cout << "x" now, and 1<<3 too.',
      '```',
      ...DIFF,
      '```',
      '```npm test```',
      'Notes',
      '=======',
    ),
    'b\n',
  ),
  gives(
    'an indented diff in a list',
    'a\n',
    lines('1. Apply:', ...['```diff', ...DIFF, '```'].map((line) => `   ${line}`), '2. Run it.'),
    'b\n',
  ),
  gives('a rule after git’s diff', 'a\n', lines(...INDEXED, '', '---', 'Done.'), 'b\n'),
  refuses('a vote after git’s diff', 'a\n', lines(...INDEXED, '', '+1 from me'), 'unexpected-line'),
  refuses(
    'an envelope after a signature',
    'a\n',
    lines(...DIFF, '-- ', '2.39.5', ...CODEX),
    'unexpected-line',
  ),
  refuses(
    'a hunk in a description',
    'a\n',
    lines('Description: Mend it', ...DIFF.slice(2), ...DIFF),
    'unexpected-line',
  ),
  gives(
    '--stat',
    'a\n',
    lines(' f | 2 +-', ' 1 file changed, 1 insertion(+), 1 deletion(-)', '', ...DIFF),
    'b\n',
  ),
  gives(
    'a Debian header',
    'a\n',
    lines(
      'Description: Mend it',
      ' + and more',
      'Author: T',
      '---',
      'Index: f',
      '=======',
      ...DIFF,
    ),
    'b\n',
  ),
  refuses(
    'a list’s item that may be a removed line',
    'a\nx\n c\n',
    lines(...DIFF, 'x', '- c'),
    'unexpected-line',
  ),
  refuses(
    'a sentence after a hunk without counts',
    'a\n',
    lines('--- a/f', '+++ b/f', '@@', '-a', '+b', 'Done.'),
    'unexpected-line',
  ),
  refuses(
    'a diff after an envelope',
    'a\n',
    lines(...CODEX, ...DIFF),
    Array(5).fill('unexpected-line'),
  ),
  yields(
    'an indented patch in a list',
    {},
    lines(
      '1. Add it:',
      ...['*** Begin Patch', '*** Add File: g', '+n', '*** End Patch'].map((line) => `   ${line}`),
      '2. Run it.',
    ),
    { g: 'n\n' },
  ),
  refuses('neither a beginning nor an end', 'a\n', lines(...CODEX.slice(1, -1)), 'no-begin'),
  refuses('only prose', 'a\n', 'Here it is:\n', 'no-begin', 'Here it is:'),
  yields(
    'a Delete that quotes the file',
    { f: 'a\n\nb\n' },
    envelope('*** Delete File: f', '@@', '-a', '', '-b'),
    {},
  ),
  refuses(
    'a Delete that quotes a part',
    'a\nb\n',
    envelope('*** Delete File: f', '-a'),
    'content-differs',
  ),
  refuses(
    'a Delete that adds',
    'a\n',
    envelope('*** Delete File: f', '-a', '+b'),
    'unexpected-line',
  ),
].map((scenario) => ({ ...scenario, id: `prose: ${scenario.id}` }))
