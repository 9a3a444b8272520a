// `knightpath batch` on judges' grids, as a whole process, against a plain Node solution with a typed-array search.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { duration, race, runNode, seededRandom, times, type Result } from './harness.js';

const SEARCH = `
  const DX = [1, 2, 2, 1, -1, -2, -2, -1];
  const DY = [2, 1, -1, -2, -2, -1, 1, 2];
  function search(n, blocked, start, target) {
    const moves = new Int32Array(n * n).fill(-1);
    const queue = new Int32Array(n * n);
    let end = 0;
    moves[(queue[end++] = start)] = 0;
    for (let next = 0; next < end && queue[next] !== target; next++) {
      const at = queue[next];
      const x = at % n;
      const y = (at - x) / n;
      for (let step = 0; step < 8; step++) {
        const u = x + DX[step];
        const v = y + DY[step];
        if (u < 0 || v < 0 || u >= n || v >= n || blocked[v * n + u] || moves[v * n + u] >= 0) continue;
        moves[(queue[end++] = v * n + u)] = moves[at] + 1;
      }
    }
    return moves;
  }
  const lines = require('node:fs').readFileSync(process.argv[1], 'latin1').trim().split('\\n');
  const printed = [];
  for (let line = 0; line < lines.length; ) {
    const n = Number(lines[line++]);
    const blocked = new Uint8Array(n * n);
    let start = 0;
    let target = -1;`;

const READ_GRID = `
    for (let y = 0; y < n; y++) {
      const row = lines[line++];
      for (let x = 0; x < n; x++) {
        if (row[x] === '#') blocked[y * n + x] = 1;
        else if (row[x] === 'S') start = y * n + x;
        else if (row[x] === 'T') target = y * n + x;
      }
    }`;

const PRINT_DISTANCE = 'printed.push(search(n, blocked, start, target)[target]);';
const PRINT_FIELD = `
    const moves = search(n, blocked, start, -1);
    for (let y = 0; y < n; y++) printed.push(moves.subarray(y * n, y * n + n).join(' '));`;

/** A fifth of the squares are walls. `marks` are put on random squares of the first and the last tenth of the rows. */
function mazeOf(side: number, marks: readonly string[], random: () => number): string {
  const cells = Array.from({ length: side * side }, (): string => (random() < 0.2 ? '#' : '.'));
  marks.forEach((mark, index) => (cells[Math.floor((0.9 * index + 0.1 * random()) * cells.length)] = mark));
  const rows = Array.from({ length: side }, (_, y) => cells.slice(y * side, (y + 1) * side).join(''));
  return `${side}\n${rows.join('\n')}\n`;
}

function measure(work: string, input: string, options: string[], solve: string): Result {
  const folder = mkdtempSync(join(tmpdir(), 'knightpath-'));
  const [file, ours, theirs] = ['input', 'ours', 'theirs'].map((name) => join(folder, name));
  try {
    writeFileSync(file, input);
    const script = `${SEARCH} ${solve} } console.log(printed.join('\\n'));`;
    const [fast, baseline] = race(
      [
        () => runNode(['dist/cli/main.js', 'batch', file, ...options], ours),
        () => runNode(['-e', script, file], theirs),
      ],
      9,
      1,
    );
    assert.ok(readFileSync(ours).equals(readFileSync(theirs)), `The answers differ for ${work}.`);
    return {
      work: `\`batch\`, ${work}`,
      measured: `${times(baseline / fast)} a plain solution`,
      detail: `${duration(fast)} against ${duration(baseline)}`,
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function judges(): Result[] {
  const random = seededRandom(1);
  const mazes = Array.from({ length: 1000 }, () => mazeOf(100, ['S', 'T'], random)).join('');
  const field = ['--ask', 'field', '--row-column'];
  return [
    measure('1,000 mazes of 100x100', mazes, ['--input', 'n grid'], READ_GRID + PRINT_DISTANCE),
    measure('the field of an empty 1000x1000', '1000\n', ['--input', 'n', ...field], PRINT_FIELD),
    measure(
      'the field of a maze of 1000x1000',
      mazeOf(1000, ['S'], random),
      ['--input', 'n grid', ...field],
      READ_GRID + PRINT_FIELD,
    ),
  ];
}
