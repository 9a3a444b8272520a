// The examples in the manual are run. In a `js` block, `expression; // => value` is checked.
// In a `console` block, each `$ knightpath ...` line is run, and must print the lines below it.
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAIN } from './support/cli.js';

const pages = ['README.md', ...readdirSync('docs').flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : []))];

function blocks(language) {
  const fenced = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, 'gms');
  return pages.flatMap((page) => [...readFileSync(page, 'utf8').matchAll(fenced)].map((match) => [page, match[1]]));
}

test.each(blocks('js'))('the code in %s gives the values it shows', (_page, code) => {
  const checked = code.replace(/^(.*); \/\/ => (.*)$/gm, 'assert.deepEqual($1, $2);');
  expect(checked).not.toBe(code);
  const input = `import assert from 'node:assert/strict';\n${checked}`;
  execFileSync(process.execPath, ['--input-type=module'], { input, stdio: 'pipe' });
});

const commands = blocks('console').flatMap(([, block]) =>
  block
    .split(/^\$ /m)
    .slice(1)
    .map((entry) => [entry.slice(0, entry.indexOf('\n')), entry.slice(entry.indexOf('\n'))]),
);

test.each(commands)('%s prints what the manual shows', (command, output) => {
  const script = `knightpath() { "$NODE" "$MAIN" "$@"; }; ${command}`;
  const env = { ...process.env, NODE: process.execPath, MAIN };
  expect(spawnSync('sh', ['-c', script], { env, encoding: 'utf8' }).stdout.trim()).toBe(output.trim());
});
