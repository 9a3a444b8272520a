import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Builds a C file of this folder with gcc -O3, runs it on `input`, and gives the numbers it prints. */
export function runNative(file: string, args: readonly number[], input: Uint8Array): number[] | undefined {
  const folder = mkdtempSync(join(tmpdir(), 'knightpath-bench-'));
  try {
    const program = join(folder, 'program');
    execFileSync('gcc', ['-O3', '-o', program, fileURLToPath(new URL(file, import.meta.url))]);
    return execFileSync(program, args.map(String), { input, encoding: 'utf8' }).trim().split(/\s+/).map(Number);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
