// `knightpath batch` as a whole process, against the script that one would write without it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { apart, BARE_NODE, closedForm, duration, race, seededRandom, times, type Result } from './harness.js';

const BATCH = ['dist/cli/main.js', 'batch'];

const READLINE = `
  const closedForm = ${closedForm};
  let answers = [];
  const flush = () => {
    if (answers.length > 0) process.stdout.write(answers.join('\\n') + '\\n');
    answers = [];
  };
  require('node:readline')
    .createInterface({ input: require('node:fs').createReadStream(process.argv[1]) })
    .on('line', (line) => {
      const [x1, y1, x2, y2] = line.split(' ').map(Number);
      if (answers.push(closedForm(x2 - x1, y2 - y1)) === 8192) flush();
    })
    .on('close', flush);`;

const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function writeRows(path: string, count: number, least: number): void {
  const random = seededRandom(1);
  const coordinate = (): number => least + Math.floor(random() * (1e9 - least));
  const row = (): string => `${coordinate()} ${coordinate()} ${coordinate()} ${coordinate()}\n`;
  const file = openSync(path, 'w');
  for (let written = 0; written < count; written += 10_000)
    writeSync(file, Array.from({ length: 10_000 }, row).join(''));
  closeSync(file);
}

/** Runs Node with its output in a file, and returns what it said on stderr. */
function node(args: string[], output: string): string {
  const file = openSync(output, 'w');
  const { status, stderr } = spawnSync(...apart(args), { ...BARE_NODE, stdio: ['ignore', file, 'pipe'] });
  closeSync(file);
  assert.equal(status, 0, stderr);
  return stderr;
}

function measure(work: string, count: number, least: number, options: string[]): Result {
  const folder = mkdtempSync(join(tmpdir(), 'knightpath-'));
  const [rows, ours, theirs] = ['rows', 'ours', 'theirs'].map((name) => join(folder, name));
  try {
    writeRows(rows, count, least);
    const command = [...BATCH, rows, ...options];
    const kilobytes = Number(node(['--import', REPORT_MEMORY, ...command], ours));
    const [fast, baseline] = race([() => node(command, ours), () => node(['-e', READLINE, rows], theirs)], 3, 0);
    // No seeded row is near enough to a corner for the quadrant to differ from the infinite board.
    assert.ok(readFileSync(ours).equals(readFileSync(theirs)), 'The answers differ.');
    return {
      work,
      measured: `${times(baseline / fast)} readline + split; ${Math.round((kilobytes * 1024) / 1e6)} MB`,
      detail: `${duration(fast)} against ${duration(baseline)}`,
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function batch(): Result[] {
  return [
    measure('`batch`, 1e7 rows within ±1e9', 1e7, -1e9, []),
    measure('`batch`, 1e7 one-based quadrant rows', 1e7, 1, ['--board', 'quadrant', '--one-based']),
  ];
}
