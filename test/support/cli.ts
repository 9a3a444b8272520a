import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Runs the built command. A string of arguments is split at spaces. */
export function knightpath(args, options = {}) {
  const words = typeof args === 'string' ? args.split(' ') : args;
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...words], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    ...options,
  });
  return { status, stdout, stderr };
}

/** A path that is removed when the test ends, holding `contents` if they are given. */
export function tempFile(name, contents) {
  const folder = mkdtempSync(join(tmpdir(), 'knightpath-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, name);
  if (contents !== undefined) writeFileSync(path, contents);
  return path;
}
