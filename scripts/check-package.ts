// Lints the packed package, and tries it as a user would: installed in another folder, from the tarball and from git.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

/** What a bundle may weigh, gzipped, if it imports one name. `use` is a line of the program, which must print `prints`. */
const BUNDLES = [
  { name: 'distance', use: 'distance([0, 0], [2, 2])', prints: '4', mostBytes: 3000 },
  { name: 'canReach', use: 'canReach([0, 0], [2, 2])', prints: 'true', mostBytes: 3000 },
  { name: 'chessboard', use: "chessboard.distance('a1', 'h8')", prints: '6', mostBytes: 20_000 },
];

/** On Windows, npm and the tools that it installs are .cmd files, which need a shell. npm's own script needs only Node. */
const NPM_SCRIPT = process.env.npm_execpath ?? assert.fail('Run this check as `npm run check:package`.');

const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as { exports: Record<string, { types?: string }> };
const entries = Object.keys(manifest.exports).filter((entry) => manifest.exports[entry].types);
const scratch = mkdtempSync(join(tmpdir(), 'knightpath-package-'));

function node(args: readonly string[], cwd = '.'): string {
  return execFileSync(process.execPath, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
}

function npm(args: readonly string[], cwd = '.'): string {
  return node([NPM_SCRIPT, ...args], cwd);
}

function lintWith(tool: string, args: readonly string[]): void {
  execFileSync(process.execPath, [NPM_SCRIPT, 'exec', '--no', '--', tool, ...args], { stdio: 'inherit' });
}

function tryInstalled(name: string, source: string): void {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(['install', '--no-audit', '--prefer-offline', source], folder);
  assert.equal(npm(['exec', '--no', '--', 'knightpath', 'distance', 'a1', 'h8'], folder), '6');
  assert.equal(node(['-p', 'require("knightpath").distance([0, 0], [2, 2])'], folder), '4');
  for (const entry of entries) {
    node(['--input-type=module', '-e', `import 'knightpath${entry.slice(1)}'`], folder);
  }
  console.log(`Installed from ${name}: the command and the library work.`);
}

/** Run in a folder where the package is installed, so that its exports and sideEffects are what the bundler sees. */
async function checkBundle(folder: string, { name, use, prints, mostBytes }: (typeof BUNDLES)[number]): Promise<void> {
  const input = join(folder, 'game.js');
  const outDir = join(folder, 'bundle');
  writeFileSync(input, `import { ${name} } from 'knightpath'; console.log(${use});`);
  const rolldownOptions = { input, output: { entryFileNames: 'game.mjs' } };
  await build({ root: folder, configFile: false, logLevel: 'warn', build: { outDir, rolldownOptions } });
  const bundle = join(outDir, 'game.mjs');
  assert.equal(node([bundle]), prints);
  const { length } = gzipSync(readFileSync(bundle));
  assert.ok(length < mostBytes, `${name} alone is ${length} bytes gzipped, not under ${mostBytes}.`);
  console.log(`Bundled by vite: ${name} alone is ${length} bytes gzipped.`);
}

try {
  const packed = npm(['pack', '--ignore-scripts', '--silent', '--pack-destination', scratch]);
  const tarball = join(scratch, packed.slice(packed.lastIndexOf('\n') + 1));
  lintWith('publint', ['--strict', tarball]);
  lintWith('attw', ['--profile', 'esm-only', '--format', 'ascii', tarball]);
  tryInstalled('tarball', tarball);
  for (const bundle of BUNDLES) await checkBundle(join(scratch, 'tarball'), bundle);
  if (process.argv.includes('--git')) tryInstalled('git', `git+${pathToFileURL('.').href}`);
} finally {
  rmSync(scratch, { recursive: true });
}
