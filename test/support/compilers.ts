// Compiles and runs printed code, with every warning an error.
import { spawnSync } from 'node:child_process';
import { dirname, join, resolve } from 'node:path';
import { expect } from 'vitest';
import { CPP_HEADERS } from '../../src/notation/code-programs.js';
import { tempFile } from './cli.js';

const each = (items, write, between = '\n') => items.map(write).join(between);
const values = ({ arity }) => each(Array.from({ length: arity }), (_, i) => `q[${7 - arity + i}]`, ', ');

// `gather` puts many functions in one program. Its lines are: which function, width, height, x1, y1, x2, y2.
export const COMPILERS = {
  cpp: {
    tool: 'g++',
    file: 'main.cpp',
    flags: '-std=c++11 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror -ftrapv -o main',
    run: (path) => [join(dirname(path), 'main')],
    gather: (parts) => `${CPP_HEADERS}#include <cmath>
      #include <iostream>
      ${each(parts, ({ code }, i) => `namespace b${i} {\n${code}\n}`)}
      int main() {
        for (long long q[7]; std::cin >> q[0] >> q[1] >> q[2] >> q[3] >> q[4] >> q[5] >> q[6];) {
          ${each(parts, (part, i) => `if (q[0] == ${i}) std::cout << b${i}::knight_distance(${values(part)}) << '\\n';`)}
        }
      }`,
  },
  python: {
    tool: 'python3',
    file: 'main.py',
    run: (path) => ['python3', '-W', 'error', path],
    gather: (parts) =>
      [
        'import sys\nboards = []',
        ...parts.map((part) => `${part.code}\nboards.append(lambda q, f=knight_distance: f(${values(part)}))`),
        'for line in sys.stdin:\n    q = list(map(int, line.split()))\n    print(boards[q[0]](q))',
      ].join('\n'),
  },
  java: {
    tool: 'javac',
    file: 'Main.java',
    flags: '-Xlint:all -Werror',
    run: (path) => ['java', '-cp', dirname(path), 'Main'],
    gather: (parts) => `public class Main {
      ${each(parts, ({ code }, i) => `static class B${i} {\n${code}\n}`)}
      public static void main(String[] args) {
        StringBuilder out = new StringBuilder();
        new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).lines().forEach(line -> {
          long[] q = java.util.Arrays.stream(line.split(" ")).mapToLong(Long::parseLong).toArray();
          ${each(parts, (part, i) => `if (q[0] == ${i}) out.append(B${i}.knightDistance(${values(part)})).append('\\n');`)}
        });
        System.out.print(out);
      }
    }`,
  },
  rust: {
    tool: 'rustc',
    file: 'main.rs',
    flags: '-D warnings -C overflow-checks=on',
    run: (path) => [join(dirname(path), 'main')],
    gather: (parts) => `use std::io::BufRead;
      ${each(parts, (part, i) => `fn b${i}(q: &[i64]) -> i64 {\n${part.code}\nknight_distance(${values(part)}) }`)}
      fn main() {
        for line in std::io::BufReader::new(std::io::stdin()).lines() {
          let q: Vec<i64> = line.unwrap().split(' ').map(|word| word.parse().unwrap()).collect();
          ${each(parts, (_, i) => `if q[0] == ${i} { println!("{}", b${i}(&q)); }`)}
        }
      }`,
  },
  javascript: {
    tool: process.execPath,
    file: 'main.js',
    run: (path) => [process.execPath, path],
    gather: (parts) => `const boards = [
        ${each(parts, (part) => `(q) => {\n${part.code}\nreturn knightDistance(${values(part)}); },`)}
      ];
      const rows = require('fs').readFileSync(0, 'utf8').split('\\n').map((line) => line.split(' ').map(BigInt));
      console.log(rows.map((q) => boards[q[0]](q)).join('\\n'));`,
  },
  typescript: {
    tool: resolve('node_modules/.bin/tsc'),
    file: 'main.ts',
    flags: `--strict --noUnusedLocals --skipLibCheck --target es2020 --types node --typeRoots ${resolve('node_modules/@types')}`,
    run: (path) => [process.execPath, join(dirname(path), 'main.js')],
    gather: (parts) => `const boards = [
        ${each(parts, (part) => `(q: bigint[]): bigint => {\n${part.code}\nreturn knightDistance(${values(part)}); },`)}
      ];
      const lines: string[] = require('fs').readFileSync(0, 'utf8').split('\\n');
      console.log(lines.map((line) => line.split(' ').map(BigInt)).map((q) => boards[Number(q[0])](q)).join('\\n'));`,
  },
};

export function isInstalled({ tool }) {
  return spawnSync(tool, ['--version']).status === 0;
}

/** Gives what the program prints. */
export function compileAndRun({ tool, file, flags, run }, program, input) {
  const path = tempFile(file, program);
  const quietly = ([command, ...words], options) => {
    const { error, status, stdout, stderr } = spawnSync(command, words, { ...options, maxBuffer: 1 << 26 });
    expect({ error, status, stderr: String(stderr) }).toEqual({ status: 0, stderr: '' });
    return String(stdout);
  };
  if (flags) quietly([tool, ...flags.split(' '), file], { cwd: dirname(path) });
  return quietly(run(path), { input });
}
