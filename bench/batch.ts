// `knightpath batch` as a whole process, against the script that one would write for each shape of row. Every shape is
// crossed with every board and output that suits it, so that a cliff beside the usual path shows by itself.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OUTPUTS, scriptFor, SHAPES, type Board, type Output, type Shape } from './batch-shapes.js';
import { duration, race, runNode, seededRandom, times, type Result } from './harness.js';

const COMMAND = 'dist/cli/main.js';
const ROWS = 2_000_000;
const ROWS_OF_LONG_FILE = 10_000_000;
const ROWS_PER_WRITE = 10_000;
/** The two take turns, so that a slow spell of the machine falls on both. The script takes seconds each time. */
const ROUNDS = 5;

const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

interface Measurement {
  readonly work: string;
  readonly ratio: number;
  readonly megabytes: number;
  readonly detail: string;
}

function writeRows(path: string, count: number, shape: Shape, board: Board): void {
  const random = seededRandom(1);
  const file = openSync(path, 'w');
  for (let written = 0; written < count; written += ROWS_PER_WRITE) {
    writeSync(file, Array.from({ length: ROWS_PER_WRITE }, () => `${shape.row(random, board.isSigned)}\n`).join(''));
  }
  closeSync(file);
}

function printedFunction(board: string): string {
  return execFileSync(process.execPath, [COMMAND, 'code', 'javascript', '--board', board], { encoding: 'utf8' });
}

function measure(count: number, shape: Shape, board: Board, outputs: readonly Output[]): Measurement[] {
  const folder = mkdtempSync(join(tmpdir(), 'knightpath-'));
  const [rows, ours, theirs] = ['rows', 'ours', 'theirs'].map((name) => join(folder, name));
  try {
    writeRows(rows, count, shape, board);
    return outputs.map((output) => {
      const command = [COMMAND, 'batch', rows, ...shape.options, ...board.options, ...output.options];
      const script = scriptFor(shape, output, printedFunction(board.code));
      const kilobytes = Number(runNode(['--import', REPORT_MEMORY, ...command], ours));
      const rivals = [() => runNode(command, ours), () => runNode(['-e', script, rows], theirs)];
      const [fast, baseline] = race(rivals, ROUNDS, 0);
      const work = `${shape.name} on ${board.name}, ${output.name}`;
      assert.ok(readFileSync(ours).equals(readFileSync(theirs)), `The answers differ for ${work}.`);
      const detail = `${duration(fast)} against ${duration(baseline)}`;
      return { work, ratio: baseline / fast, megabytes: Math.round((kilobytes * 1024) / 1e6), detail };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function resultOf(heading: string, { work, ratio, megabytes, detail }: Measurement): Result {
  return { work: `\`batch\`, ${heading}: ${work}`, measured: `${times(ratio)} a script; ${megabytes} MB`, detail };
}

export function batch(): Result[] {
  const [usual] = SHAPES;
  const [long] = measure(ROWS_OF_LONG_FILE, usual, usual.boards[0], OUTPUTS.slice(0, 1));
  const crossed = SHAPES.flatMap((shape) => shape.boards.flatMap((board) => measure(ROWS, shape, board, OUTPUTS)));
  const byRatio = crossed.toSorted((a, b) => a.ratio - b.ratio);
  return [
    resultOf('1e7 rows', long),
    ...crossed.map((each) => resultOf('2e6 rows', each)),
    resultOf('the worst of those', byRatio[0]),
    resultOf('the best of those', byRatio[byRatio.length - 1]),
  ];
}
