import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { answerKey } from '../../../src/cli/judge/answer-key.js';
import { questionsOf } from '../../../src/cli/judge/choose/sample.js';
import { readPlan } from '../../../src/cli/judge/plan.js';
import { questionText } from '../../../src/cli/judge/writing.js';
import { KnightpathError } from '../../../src/model/errors.js';
import { knightpath, MAIN, tempFile } from '../../support/cli.js';
import { search, squaresOf, walk } from '../../support/oracle.js';

// The fixtures are programs for `node -e`. `bound` is the usual formula without its exceptions.
const PRELUDE = `
  const text = require('fs').readFileSync(0, 'utf8');
  const rows = text.trim().split('\\n').map((row) => row.split(' '));
  const say = (text) => require('fs').writeSync(1, text);
  const each = (solve) => rows.map((row) => solve(...row.map(Number)));
  const gaps = (a, b, c, d) => [Math.abs(a - c), Math.abs(b - d)].sort((p, q) => q - p);
  const bound = (x, y) => {
    const moves = Math.max(Math.ceil(x / 2), Math.ceil((x + y) / 3));
    return moves + ((moves + x + y) % 2);
  };
  const exact = (x, y) => (x === 1 && y === 0 ? 3 : x === 2 && y === 2 ? 4 : bound(x, y));
  const plane = (...row) => exact(...gaps(...row));
`;
const node = (source) => [process.execPath, '-e', PRELUDE + source];
const answering = (solve) => node(`console.log(each(${solve}).join('\\n'))`);
const RIGHT = answering('plane');
const FEW = '--max 1';

const check = (options, command) => knightpath(['check-program', ...(options.match(/\S+/g) ?? []), '--', ...command]);
function report(options, command) {
  const { status, stdout } = check(`--json ${options}`, command);
  return { status, ...JSON.parse(stdout) };
}

const planOf = (options) => readPlan({ radius: '16', samples: '3000', seed: '1', timeout: '10', ...options });
async function rowsOf(options) {
  const plan = await planOf(options);
  return questionsOf(plan).map((question) => questionText(plan.format, question));
}

describe('a right program', () => {
  test('passes, with no claim beyond the questions that it got', () => {
    const input = tempFile('input');
    const source = `require('fs').writeFileSync(process.argv[1], text); console.log(each(plane).join('\\n'))`;
    const { status, stdout } = check('', [...node(source), input]);
    expect(status).toBe(0);
    expect(stdout).toBe(
      `Right on these ${readFileSync(input, 'utf8').match(/\n/g).length} questions.\n` +
        'Asked: a sample (seed 1) in the range -1000000000,-1000000000 to 1000000000,1000000000 on the infinite board.\n',
    );
  });

  test('may print a byte order mark, CRLF, blanks and empty lines', () => {
    expect(check(FEW, node(`say('\\ufeff' + each(plane).join(' \\t\\r\\n') + '\\r\\n\\r\\n ')`)).status).toBe(0);
  });

  test.skipIf(process.platform === 'win32')('may open /dev/stdin and ask for its size', () => {
    const source = `if (require('fs').statSync('/dev/stdin').size === text.length) say(each(plane).join('\\n'))`;
    expect(check(FEW, node(source)).status).toBe(0);
  });

  test.skipIf(process.platform === 'win32').each([
    ['exits at once after a long print', `console.log(answers); process.exit()`],
    ['writes to /dev/stdout', `require('fs').writeFileSync('/dev/stdout', answers)`],
    [
      'appends to /dev/stdout',
      `say(answers[0]); require('fs').appendFileSync('/dev/stdout', answers.slice(1)); say(' ')`,
    ],
    ['writes much to /dev/stderr', `require('fs').writeFileSync('/dev/stderr', answers.repeat(20)); say(answers)`],
  ])('passes if it %s, and leaves no file', (_name, ending) => {
    const folder = dirname(tempFile('none'));
    const command = node(`const answers = each(plane).join(' '.repeat(20) + '\\n'); ${ending}`);
    const { status } = knightpath(['check-program', '--samples', '20000', '--', ...command], {
      env: { ...process.env, TMPDIR: folder },
    });
    expect([status, readdirSync(folder)]).toEqual([0, []]);
  });

  test.skipIf(process.platform === 'win32')('passes through a pipe if it opens /dev/stdout for each answer', () => {
    const command = node(
      `for (const answer of each(plane)) require('fs').writeFileSync('/dev/stdout', answer + '\\n')`,
    );
    expect(check(FEW, ['sh', '-c', '"$@" | cat', 'sh', ...command]).status).toBe(0);
    // Elsewhere, to open /dev/stdout does not empty it.
    if (process.platform === 'linux') expect(report(FEW, command).hints[0]).toContain('/dev/stdout');
    expect(report(FEW, node('say(0)')).hints.join()).not.toContain('/dev/stdout');
  });

  test('gets its arguments untouched by any shell', () => {
    const source = `if (process.argv[1] === '$HOME; *' && process.argv[2] === '-3') say(each(plane).join('\\n'))`;
    expect(check(FEW, [...node(source), '$HOME; *', '-3']).status).toBe(0);
  });

  test.each([
    ['--board 3x3', [3, 3], (from, to) => `${from.join(' ')} ${to.join(' ')}`],
    ['--board 4x5 --one-based --count-line', [4, 5], (from, to) => [...from, ...to].map((part) => part + 1).join(' ')],
    ['--names', [8, 8], (...squares) => squares.map(([x, y]) => 'abcdefgh'[x] + (y + 1)).join(' ')],
    ['--board 9x3 --from 2,2 --one-based', [9, 3], (from, [x, y]) => String(from) === '1,1' && `${x + 1} ${y + 1}`],
    ['--board 9x3 --target-only', [9, 3], (from, to) => String(from) === '0,0' && to.join(' ')],
    ['--from b1', [8, 8], (from, [x, y]) => String(from) === '1,0' && 'abcdefgh'[x] + (y + 1)],
  ])('is asked everything with %s, and agrees with the oracle', (options, board, row) => {
    const table = squaresOf(board).flatMap((from) => {
      const reached = search({ board }, from);
      return squaresOf(board).map((to) => [row(from, to), reached.get(String(to))?.moves ?? -1]);
    });
    const entries = table.filter(([key]) => key);
    const source = `
      const table = new Map(require(process.argv[1]));
      if (${options.includes('--count-line')} && rows.shift().join() !== String(rows.length)) throw 'bad count';
      console.log(rows.map((row) => table.get(row.join(' '))).join('\\n'));`;
    const result = report(options, [...node(source), tempFile('table.json', JSON.stringify(entries))]);
    expect(result).toMatchObject({ status: 0, verdict: 'pass', exhaustive: true, right: String(entries.length) });
  });
});

describe('a wrong formula', () => {
  const withGaps = (body) => answering(`(...row) => { const [x, y] = gaps(...row); return ${body}; }`);

  test.each([
    ['has no exceptions', '', withGaps('bound(x, y)'), '0 0 1 0', '1'],
    ['forgets (2, 2)', '', withGaps('x === 1 && y === 0 ? 3 : bound(x, y)'), '0 0 2 2', '2'],
    ['ignores the start', '', answering('(a, b, c, d) => plane(0, 0, c, d)'), '1 1 1 1', '2'],
    [
      'ignores signs',
      '',
      answering('(a, b, c, d) => exact(Math.max(c - a, d - b), Math.min(c - a, d - b))'),
      '0 0 0 -1',
      '-1',
    ],
    ['ignores the corner', '--board quadrant', RIGHT, '0 0 1 1', '2'],
  ])('that %s is shown its smallest fault', (_name, options, command, expectedInput, expectedAnswer) => {
    const { status, verdict, smallestWrong } = report(options, command);
    expect([status, verdict]).toEqual([1, 'wrong-answer']);
    const { input, answer, distance, route } = smallestWrong;
    const [from, to] = [route.from, route.to].map((square) => square.map(Number));
    expect(input).toBe(expectedInput);
    expect(answer).toBe(expectedAnswer);
    const setting = { board: options ? 'quadrant' : 'infinite' };
    expect(Number(distance)).toBe(search(setting, from, { maxMoves: 5 }).get(String(to)).moves);
    const squares = route.squares.map((square) => square.map(Number));
    walk(setting, Object.assign(squares, { distance }), from, to);
  });

  test.each([
    ['adds in int32', '', 'x > 2 ? bound(x, ((x + y) | 0) - x) : exact(x, y)'],
    ['keeps floats', '', 'exact(Math.fround(x), Math.fround(y))'],
    ['keeps doubles', '--max 1e18', 'exact(x, y)'],
    ['slips on the far midline', '', 'exact(x, y) + (x > 1e6 && x === 2 * y + 1 ? 2 : 0)'],
    ['slips on a far axis', '', 'exact(x, y) + (x > 1e6 && y === 0 ? 2 : 0)'],
    ['slips on the far diagonal', '', 'exact(x, y) + (x > 1e6 && x === y ? 2 : 0)'],
  ])('that %s is caught far away', (_name, options, body) => {
    const { verdict, smallestWrong, hints } = report(options, withGaps(body));
    expect(verdict).toBe('wrong-answer');
    expect(Number(smallestWrong.distance)).toBeGreaterThan(1e5);
    expect(hints.join()).toContain('overflow');
  });

  test('that mends only the first corner is caught in another', () => {
    const solve = '(a, b, c, d) => (a + b + c + d === 2 && a === b && c === d && a !== c ? 4 : plane(a, b, c, d))';
    const { wrong, smallestWrong } = report('--board 1e12x1e12', answering(solve));
    expect([wrong, smallestWrong.answer, smallestWrong.distance]).toEqual(['6', '2', '4']);
  });

  test('is reported in the spelling of the input', () => {
    const { stdout } = check('--board 3x3 --one-based --target-only', answering('(x, y) => plane(1, 1, x, y)'));
    expect(stdout).toContain(
      'Wrong answer on 1 of 9 questions. The smallest:\n' +
        '  input:    2 2\n  answered: 2\n  right:    -1 (there is no route)\n',
    );
    expect(check('--from a1 --max 3', node(`say('0\\n'.repeat(9))`)).stdout).toMatch(/route: +a1 \w\d \w\d b1\n/);
  });
});

describe('a program that misbehaves', () => {
  test.each([
    ['prints nothing', '', ['short-output'], 'no count line'],
    ['answers one line', 'say(each(plane)[0] + "\\n")', ['short-output'], 'only the first line'],
    ['adds a line', 'say(each(plane).join("\\n") + "\\n0")', ['surplus-output'], 'Every answer was right'],
    [
      'prints for ever',
      'for (;;) try { say("0\\n".repeat(999)) } catch {}',
      ['surplus-output', 'wrong-answer'],
      'step',
    ],
    ['prints floats', 'say(each(plane).join(".0\\n"))', ['unreadable-output'], 'floating point'],
    ['prompts', 'say("Squares?\\n" + each(plane).join("\\n"))', ['unreadable-output', 'surplus-output'], 'stderr'],
    ['fails at the end', 'say(each(plane).join("\\n")); throw 1', ['crash'], 'end of its input'],
  ])('and %s is told so', (_name, source, faults, hint) => {
    const result = report(FEW, node(source));
    expect(result).toMatchObject({ status: 1, faults });
    expect(result.hints.join()).toContain(hint);
  });

  test.each([1, 2])('and floods stream %i is stopped before the time limit', (stream) => {
    const source = `for (;;) try { require('fs').writeSync(${stream}, ' '.repeat(1e5)) } catch {}`;
    // Left to the time limit, it would outlast the test.
    const { status, stdout } = knightpath(['check-program', '--json', '--timeout', '999', '--', ...node(source)], {
      timeout: 60_000,
    });
    expect([status, JSON.parse(stdout).faults]).toEqual([1, ['surplus-output']]);
  });

  test('and exits with the code of a missing command has crashed', () => {
    expect(report(FEW, node('process.exit(127)'))).toMatchObject({ verdict: 'crash', exitCode: 127 });
  });

  test('is shown the question on which it crashes, though it printed nothing', () => {
    const solve = '(x, y) => { if (x === -1 && y === 1) throw Error("no such cell"); return plane(0, 0, x, y); }';
    const { status, stdout } = check(`${FEW} --target-only`, answering(solve));
    expect(status).toBe(1);
    expect(stdout).toContain('exited with code 1, after 0 lines for 9 questions');
    expect(stdout).toContain('this question alone: -1 1\n');
    expect(stdout).toContain('| Error: no such cell');
  });

  test('has no question blamed when their number is the cause', () => {
    const result = report(`${FEW} --target-only`, node('if (rows.length > 5) process.kill(process.pid, "SIGKILL")'));
    expect(result).toMatchObject({ verdict: 'crash', crashesOn: { alone: false } });
  });

  test('is not marked on half of a line', () => {
    expect(report(`${FEW} --target-only`, node('say("0\\n-"); throw 1'))).toMatchObject({
      faults: ['crash'],
      lines: '1',
    });
  });

  test('cannot steer the terminal', () => {
    const text = '\u001b[2J\u009b\u202e\u0007';
    const command = node(`say(${JSON.stringify(text)}); console.error(${JSON.stringify(text)})`);
    const { stdout } = check(FEW, command);
    expect(stdout).toMatch(/^[ -~\n]*$/);
    expect(stdout.split('\\u001b[2J\\u009b\\u202e\\u0007')).toHaveLength(3);
    expect(report(FEW, command).stderr).toEqual([text]);
  });

  test('is stopped when it reads nothing and ignores SIGTERM', () => {
    const source = 'process.on("SIGTERM", () => {}); setInterval(() => {}, 99)';
    const result = report('--timeout 0.5', [process.execPath, '-e', source]);
    expect(result).toMatchObject({ status: 1, faults: ['hang'], firstUnanswered: { input: '0 0 0 0' } });
  });
});

describe.skipIf(process.platform === 'win32')('other processes', () => {
  // A killed process is listed as a zombie until it is collected.
  const isRunning = (pid) =>
    /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout.trim());
  const leaving = (detached) =>
    node(`
      const options = { stdio: 'inherit', detached: ${detached} };
      const left = require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 2e5)'], options);
      left.unref();
      require('fs').writeFileSync(process.argv[1], String(left.pid));
      say(each(plane).join('\\n'));`);

  test('a grandchild that holds its output is ended', async () => {
    const path = tempFile('pid');
    expect(check(FEW, [...leaving(false), path]).status).toBe(0);
    await vi.waitFor(() => expect(isRunning(readFileSync(path, 'utf8'))).toBe(false));
  });

  test('one that has left the group is not waited for', () => {
    const path = tempFile('pid');
    const { status } = check(FEW, [...leaving(true), path]);
    const pid = readFileSync(path, 'utf8');
    onTestFinished(() => void process.kill(Number(pid)));
    expect([status, isRunning(pid)]).toEqual([0, true]);
  });

  test('the system limits the size of a file, for when knightpath cannot watch', () => {
    const source = `require('fs').ftruncateSync(1, 2 ** 30)`;
    expect(report(FEW, node(source)).exception).toEqual([expect.stringContaining('EFBIG')]);
  });

  test.each(['SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGHUP', 'SIGALRM'])('%s ends the program too', async (signal) => {
    const path = tempFile('pid');
    const source = `require('fs').writeFileSync(process.argv[1], String(process.pid)); setTimeout(() => {}, 2e5)`;
    const judge = spawn(process.execPath, [MAIN, 'check-program', '--max', '1', '--', ...node(source), path], {
      cwd: dirname(path), // SIGQUIT may leave a core file.
    });
    await vi.waitFor(() => expect(existsSync(path) && readFileSync(path, 'utf8')).toBeTruthy(), 20_000);
    judge.kill(signal);
    expect(await once(judge, 'exit')).toEqual([null, signal]);
    await vi.waitFor(() => expect(isRunning(readFileSync(path, 'utf8'))).toBe(false));
  });
});

describe('refusals', () => {
  test.each([
    ['', [], 2, 'Give the program'],
    [FEW, ['no-such-program'], 2, 'no such program'],
    [FEW, ['node solution.js'], 2, 'its own argument'],
    [FEW, [dirname(MAIN)], 2, 'Cannot run'],
    ['--radius 1e9', RIGHT, 3, '--radius 1000000000'],
  ])('case %# of a command line that cannot be used', (options, command, status, message) => {
    expect(check(options, command)).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
  });

  test.each([
    [{ radius: '-1' }, 'invalid-option'],
    [{ seed: 'x' }, 'invalid-option'],
    [{ timeout: '0' }, 'invalid-option'],
    [{ timeout: '2s' }, 'invalid-option'],
    [{ names: true, board: 'infinite' }, 'invalid-option'],
    [{ from: '9,9', max: '5' }, 'invalid-option'],
    [{ from: '8,8', board: '8x8' }, 'off-board'],
    [{ max: '1e101' }, 'limit-exceeded'],
    [{ samples: '1e6' }, 'limit-exceeded'],
  ])('%j', async (options, code) => {
    await expect(planOf(options)).rejects.toMatchObject({ code });
  });
});

describe('the questions', () => {
  test('hold every near square and the extremes, and follow the seed', async () => {
    const rows = await rowsOf({ radius: '20' });
    const near = squaresOf([41, 41]).map(([x, y]) => `0 0 ${x - 20} ${y - 20}`);
    const wanted = [...near, '-7 4 -23 -12', '-1000000000 -1000000000 1000000000 1000000000'];
    const asked = new Set(rows);
    expect(wanted.filter((row) => !asked.has(row))).toEqual([]);
    expect(await rowsOf({ radius: '20' })).toEqual(rows);
    expect(await rowsOf({ radius: '20', seed: '2' })).not.toEqual(rows);
  });

  test('keep to the board and to --max as written, and never repeat', async () => {
    const side = fc.oneof(fc.bigInt(1n, 5n), fc.bigInt(1n, 300n), fc.bigInt(1n, 10n ** 30n));
    const boards = fc.oneof(fc.constantFrom('infinite', 'half-plane', 'quadrant'), fc.tuple(side, side));
    const property = fc.asyncProperty(
      boards,
      side,
      fc.boolean(),
      fc.boolean(),
      async (board, max, oneBased, targetOnly) => {
        const name = Array.isArray(board) ? board.join('x') : board;
        const rows = await rowsOf({ board: name, max: `${max}`, oneBased, targetOnly, radius: '3', samples: '200' });
        const first = oneBased ? 1n : 0n;
        const isAllowed = (value, axis) => {
          const walled = board !== 'infinite' && (board !== 'half-plane' || axis === 1);
          return value >= (walled ? first : -max) && value <= max && (name === board || value < board[axis] + first);
        };
        expect(rows.filter((row) => !row.split(' ').every((part, i) => isAllowed(BigInt(part), i % 2)))).toEqual([]);
        expect(new Set(rows).size).toBe(rows.length);
      },
    );
    await fc.assert(property, { numRuns: 40 });
  });

  test('that the solver refuses are left out, without trying each one', async () => {
    const plan = await planOf({ targetOnly: true });
    let refusals = 0;
    const distance = (from, to) => {
      if (to.every((part) => part >= -5n && part <= 5n))
        return plan.setting.sceneFor(from, [to]).solver.distance(from, to);
      refusals++;
      throw new KnightpathError('limit-exceeded', 'Too far.');
    };
    const readCase = (row) => ({ ...plan.readCase(row), scene: { solver: { distance } } });
    expect(answerKey({ ...plan, readCase }, questionsOf(plan))).toHaveLength(121);
    expect(refusals).toBe(16);
  });
});
