// The report names the exception that ended a program, however much the runtime printed after it.
import { execFileSync } from 'node:child_process';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { knightpath, tempFile } from '../../support/cli.js';
import { COMPILERS, isInstalled } from '../../support/compilers.js';

const java = (body) => `public class Main {
  static int down(int depth) { return depth == 0 ? 1 / depth : down(depth - 1) + 1; }
  public static void main(String[] args) { ${body} }
}`;

test.for([
  ['java', 'a stack overflow', java('down(-1);'), ['java.lang.StackOverflowError']],
  [
    'java',
    'a wrapped exception',
    java('try { down(30); } catch (Exception e) { throw new IllegalStateException("outer", e); }'),
    ['java.lang.IllegalStateException', 'java.lang.ArithmeticException'],
  ],
  [
    'cpp',
    'a long message',
    `#include <stdexcept>
     int main() { std::string text; for (int i = 0; i < 30; i++) text += "row\\n"; throw std::out_of_range(text); }`,
    ['std::out_of_range', 'row'],
  ],
  ['python', 'a recursion', 'def a(): b()\ndef b(): a()\na()', ['RecursionError']],
  ['python', 'a long message', 'class Stuck(Exception): pass\nraise Stuck("row\\n" * 30)', ['Stuck: row']],
  [
    'rust',
    'a backtrace',
    `fn down(depth: usize) -> usize { if depth == 0 { vec![1][depth + 1] } else { down(depth - 1) + 1 } }
     fn main() { down(60); }`,
    ['panicked', 'index out of bounds'],
  ],
  ['javascript', 'a stack overflow', 'Error.stackTraceLimit = Infinity; (function f() { f(); })()', ['RangeError']],
  ['javascript', 'a long message', 'throw new TypeError("row\\n".repeat(30))', ['TypeError: row']],
])('%s, with %s', ([language, , source, names], { skip }) => {
  const compiler = COMPILERS[language];
  skip(process.env.CI !== 'true' && !isInstalled(compiler), `${compiler.tool} is not installed.`);
  const path = tempFile(compiler.file, source);
  const cwd = dirname(path);
  if (compiler.flags) execFileSync(compiler.tool, [...compiler.flags.split(' '), compiler.file], { cwd });
  const check = (...options) =>
    knightpath(['check-program', '--max', '0', ...options, '--', ...compiler.run(path)], {
      cwd,
      env: { ...process.env, RUST_BACKTRACE: '1' },
    }).stdout;

  const { exception, stderr } = JSON.parse(check('--json'));
  expect(exception).toEqual(names.map((name) => expect.stringContaining(name)));
  expect(stderr).toHaveLength(20);
  const report = check();
  expect(names.filter((name) => !report.includes(name))).toEqual([]);
});
