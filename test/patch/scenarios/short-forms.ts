// Ranges and replacements, beyond short-cases.json.

import { lines, update } from '../../support/patches.ts'
import { gives, refuses } from './scenario.ts'

const [THROUGH, TEXT, ALL] = ['*** Through', '*** Replace Text', '*** Replace All']
const TWO = lines('def a():', '  v', 'def b():', '  v')

export const shortScenarios = [
  gives(
    'a range to Ruby’s end',
    lines('def a', '  x', 'end', 'def b', 'end'),
    update('f', '-def a', THROUGH, '-end'),
    lines('def b', 'end'),
  ),
  gives('a range to the end of the file', lines('a', 'x', 'b', 'x'), update('f', '-a', THROUGH, '-x', '*** End of File'), ''),
  gives(
    'a hunk after a range goes after it',
    lines('a', 'x', 'b', 'x'),
    update('f', '-a', THROUGH, '-b', '@@', '-x', '+y'),
    'y\n',
  ),
  refuses('a hunk inside a range', lines('a', 'x', 'b'), update('f', '-a', THROUGH, '-b', '@@', '-x'), 'overlap'),
  refuses(
    'a range’s end with another indent',
    lines('a:', '  x', '  b'),
    update('f', '-a:', THROUGH, '-b'),
    'end-not-found',
    '3|  b',
  ),
  refuses('two ranges in a hunk', lines('a', 'b', 'c'), update('f', '-a', THROUGH, '-b', THROUGH, '-c'), 'bad-range'),
  gives(
    'a locator limits a replacement',
    TWO,
    update('f', '@@', ' def b():', ALL, '-v', '+w'),
    lines('def a():', '  v', 'def b():', '  w'),
  ),
  gives('an accented letter continues a word', 'id idée 用id查\n', update('f', ALL, '-id', '+key'), 'key idée 用key查\n'),
  gives('a Cyrillic word is not split', 'кот котик скот\n', update('f', ALL, '-кот', '+пёс'), 'пёс котик скот\n'),
  gives('a word that ends in an accent is not split', 'café cafés\n', update('f', ALL, '-café', '+bar'), 'bar cafés\n'),
  gives('a Greek letter continues a name', 'Δx = x×2\n', update('f', ALL, '-x', '+y'), 'Δx = y×2\n'),
  gives('a lone letter beyond ASCII matches anywhere', 'für über\n', update('f', ALL, '-ü', '+ue'), 'fuer ueber\n'),
  gives('Chinese has no word borders', '旧名称\n', update('f', ALL, '-名称', '+名字'), '旧名字\n'),
  gives('the new text is not inside an accented word', 'a.bé\n', update('f', ALL, '-a', '+a.b'), 'a.b.bé\n'),
  gives('a pick limits a replacement', 'v\nv\n', update('f', '@@ -2', TEXT, '-v', '+w'), 'v\nw\n'),
  refuses('an anchor that stands twice limits nothing', TWO + TWO, update('f', '@@ def a():', ALL, '-v'), 'anchor-ambiguous'),
  refuses('a text outside its anchor’s block', 'a:\n  x\nb:\n  v\n', update('f', '@@ a:', ALL, '-v'), 'text-not-found', '4|  v'),
  refuses('a text only inside words', 'discount\n', update('f', ALL, '-count'), 'text-not-found', 'longer words'),
  refuses('matches that overlap are two', 'a === b\n', update('f', TEXT, '-==', '+!='), 'text-ambiguous'),
  refuses('two replacements of one text', 'a b\n', update('f', ALL, '-a b', '+x', ALL, '-b', '+y'), 'overlap'),
  refuses('a replacement with context', 'a\nb\n', update('f', TEXT, ' a', '-b'), 'bad-replacement'),
  refuses('a replacement of nothing', 'a\n', update('f', ALL, '-', '+x'), 'bad-replacement'),
  gives('new lines take their line’s ending', 'a;b\r\nc;d\n', update('f', ALL, '-;', '+;', '+'), 'a;\r\nb\r\nc;\nd\n'),
  refuses('new lines are sent again', 'a()\r\nb()\r\n', update('f', TEXT, '-a()', '+a()', '+b()'), 'already-applied'),
  gives('the start of a longer word is not the new text', 'x.yz\n', update('f', ALL, '-x', '+x.y'), 'x.y.yz\n'),
  gives('an append after a replaced last line', 'a', update('f', TEXT, '-a', '+b', '@@', '+c', '*** End of File'), 'b\nc\n'),
  gives('Chinese has no words to split', '总数量\n', update('f', ALL, '-数量', '+额'), '总额\n'),
]
