// Where a block ends in each kind of language. In each sample, `x` is renamed under the first line, and `X` marks a use outside its block.

import { lines, update } from '../../support/patches.ts'
import { refuses, yields } from './scenario.ts'

const rename = (name, header) => update(name, `@@ ${header}`, '*** Replace All', '-x', '+y')

function block(id, name, ...sample) {
  const text = lines(...sample)
  const after = text.replace(/\bx\b/g, 'y').replace(/\bX\b/g, 'x')
  return yields(`a block: ${id}`, { [name]: text.replace(/\bX\b/g, 'x') }, rename(name, sample[0]), { [name]: after })
}

const inDoubt = (id, name, ...sample) =>
  refuses(`a block in doubt: ${id}`, { [name]: lines(...sample) }, rename(name, sample[0]), 'unclear-scope', '@@ -LINE,COUNT')

export const blockScenarios = [
  block('three quotes', 'a.py', 'def f(x):', "    s = '''", 'def g(x):', "'''", '    x', 'X'),
  block('a backslash', 'a.py', 'def f(x):', '    a = 1 + \\', 'x', '    x', 'X'),
  block('open brackets', 'a.py', 'def f(x):', '    a = [', 'x,', ']', '    x', 'X'),
  block('clauses', 'a.py', 'try:', '    x', '# x', 'except (A, B):', '    x', 'else:', '    x', 'finally:', '    x', 'where(X)'),
  block('a deeper comment', 'a.py', 'def f(x):', '    pass', '    # x', '# X', '    # X', 'X'),
  block('a conflict', 'a.py', 'def f(x):', '<<<<<<< a', '    x', '=======', '    x + 1', '>>>>>>> b', '    x', 'X'),
  block('an upper-case extension', 'A.PY', 'def f(x):', '    a = [', 'x]', 'X'),
  block('a method named catch', 'a.js', '  then(x) {', '    x', '  }', '  catch(X) {', '    X', '  }'),
  block('a chain', 'a.js', 'a(x, () => {', '  x', '})', '.then(x)', 'X'),
  block('text in JSX', 'a.tsx', 'function A(x) {', "  return <p>it's :( {x}</p>", '}', 'X'),
  block('a switch', 'a.go', 'switch x {', 'case 1:', "\tf('{', x)", '}', 'X'),
  block('a case', 'a.go', 'case x:', '\tx', 'case X + 1:', '\tX'),
  block(
    'lifetimes and raw strings',
    'a.rs',
    "fn f<'a>(x: &'a T)",
    'where',
    '    T: A,',
    '{',
    '    r#""',
    '}"#;',
    '    x',
    '}',
    'X',
  ),
  block('a raw string', 'a.cc', 'int f(int x) {', '  R"a(', '})"', ')a";', '#define A \\', '}', 'out:', '  x;', '}', '#undef X'),
  block('a verbatim string', 'a.cs', 'void F(int x)', '{', '  G(@"\\", @"', '}");', '  x;', '}', 'X'),
  block('a text block', 'a.java', 'void f(int x) {', '  g("""', '}', '""");', '  x;', '}', 'X'),
  block('a heredoc', 'a.php', 'function f($x) {', "  g(<<<'E'", "} it's", 'E, $x);', '}', '$X;'),
  block('a heredoc and quotes', 'a.sh', 'f() {', "  cat <<- 'e'", '}', 'e', "  echo '\\' $# 'a", 'x', "'", '  x', '}', 'X'),
  block('then and do', 'a.sh', 'for x in a', 'do', '  x', 'done', 'X'),
  block('a squiggly heredoc', 'a.rb', 'def f(x)', '  a << B', '  <<~E', 'end', '  E', '  x', 'end', 'X'),
  block('long brackets', 'a.lua', 'function f(x)', '  s = [[', 'end ]]', '--[[', 'x ]]', '  x', 'end', 'do', '  X', 'end'),
  block('words in any case', 'a.bas', 'If x Then', '  x', 'Else', '  x', 'End If', 'X'),
  block('an element', 'a.html', '<x a="1">', '  x', '<!--', 'x -->', '  x', '</x>', '<X>'),
  block('a key named as a clause', 'a.yml', 'only:', '- x', 'except:', '- X'),
  block('a table', 'a.toml', '[x]', 'a = [', '[1], "x"', ']', '# X', '[b]', 'X = 1'),
  block('a section', 'a.ini', '[a]', 'x = C:\\', '; X', '[b]', 'X = 1'),
  block('a condition', 'a.h', '#ifdef A', 'x', '#  if B', '#  endif', '#else', 'x', '#endif', 'X'),
  block('a comment after a directive', 'a.h', 'struct x {', '  x;', '};', '#define A /* a', '   b */', 'X;'),
  block('a recipe', 'Makefile', 'x:', '\tx', 'ifdef A', '\tx', 'endif', '\tx', 'b: X'),
  block('a comment in Ruby', 'a.rb', 'def f(x)', '=begin', 'a', '=end', '  x', 'end', 'X'),
  block('an element in JSX', 'a.tsx', '<A', '  a={x}', '>', '  {x}', '</A>', '{X}'),
  yields(
    'a block: a script is known by its first line',
    { f: lines('#!/bin/sh', 'case x in', '  /*) x;;', 'esac', 'x */') },
    rename('f', 'case x in'),
    { f: lines('#!/bin/sh', 'case y in', '  /*) y;;', 'esac', 'x */') },
  ),
  block('a heading', 'a.md', '## x', '```sh', '# x', '```', '### a', 'x', '## b', 'X'),
  inDoubt('a string that never ends', 'a.py', 'def f(x):', '    """', 'def g(x):', '    x'),
  inDoubt(
    'braces under two conditions',
    'a.c',
    'f(x) {',
    '#if A',
    '  if (a) {',
    '#else',
    '  if (b) {',
    '#endif',
    '  }',
    '}',
    'g(x) {',
    '}',
  ),
  inDoubt('a brace that closes too deep', 'a.js', 'function f(x) {', '  x', '  }', '  g(x)'),
  inDoubt('a stray quote', 'a.rb', 'def f(x)', "  x =~ /'/", 'end', 'def g(x)', "  x =~ /'/", 'end'),
  inDoubt('flush-left text in an element', 'a.html', '<pre>', '  x', 'x', '</pre>'),
]
