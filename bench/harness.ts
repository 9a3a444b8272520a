// Rivals are timed in turns within one run, so that they meet the same load on the machine.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';

export interface Result {
  readonly work: string;
  /** The ratio, with what it is a ratio to. */
  readonly measured: string;
  /** The raw figures behind it. */
  readonly detail: string;
}

export type Suite = () => Result[] | Promise<Result[]>;

/** Node without the caller's settings. One such as NODE_EXTRA_CA_CERTS can triple its start-up, and flatter a ratio. */
export const BARE_NODE = { env: {}, encoding: 'utf8' } as const;

/** A command line for Node by way of a shell. A direct child's peak memory would start from this process's size. */
export function apart(args: readonly string[]): [command: string, args: string[]] {
  return ['/bin/sh', ['-c', '"$@"; exit $?', 'sh', process.execPath, ...args]];
}

/** Runs Node with its output in a file, and returns what it said on stderr. */
export function runNode(args: string[], output: string): string {
  const file = openSync(output, 'w');
  const { status, stderr } = spawnSync(...apart(args), { ...BARE_NODE, stdio: ['ignore', file, 'pipe'] });
  closeSync(file);
  assert.equal(status, 0, stderr);
  return stderr;
}

/** The median milliseconds of each rival. The first rounds warm the compiler up and are not counted. */
export function race(rivals: readonly (() => unknown)[], rounds = 15, warmUps = 3): number[] {
  const times = rivals.map((): number[] => []);
  for (let round = -warmUps; round < rounds; round++) {
    rivals.forEach((rival, i) => {
      const start = performance.now();
      rival();
      if (round >= 0) times[i].push(performance.now() - start);
    });
  }
  return times.map((each) => each.sort((a, b) => a - b)[each.length >> 1]);
}

/** A seeded source of numbers in [0, 1), by xorshift. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** For a time against another time, so that "x" is left to mean speed. */
export function percent(ratio: number): string {
  return `${Number((100 * ratio).toPrecision(ratio >= 1 ? 3 : 2)).toLocaleString('en')}%`;
}

/** "2x" always means twice as fast. */
export function times(ratio: number): string {
  return `${ratio >= 100 ? ratio.toFixed(0) : ratio.toPrecision(ratio >= 1 ? 3 : 2)}x`;
}

export function duration(milliseconds: number): string {
  const [size, unit] = (
    [
      [1e3, 's'],
      [1, 'ms'],
      [1e-3, 'µs'],
    ] as const
  ).find(([size]) => milliseconds >= size) ?? [1e-6, 'ns'];
  return `${Number((milliseconds / size).toPrecision(3))} ${unit}`;
}

/** The baseline: the closed form in doubles, as it is usually pasted, with no validation. */
export function closedForm(dx: number, dy: number): number {
  let x = Math.abs(dx);
  let y = Math.abs(dy);
  if (x < y) {
    const longer = y;
    y = x;
    x = longer;
  }
  if (x === 1 && y === 0) return 3;
  if (x === 2 && y === 2) return 4;
  const lead = x - y;
  return lead - 2 * Math.floor((lead - y) / (y > lead ? 3 : 4));
}
