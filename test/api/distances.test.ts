import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { runInNewContext } from 'node:vm';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { createColumns, distances } from '../../src/index.js';
import { planeDistance } from '../../src/methods/formula/plane.js';
import { search } from '../support/oracle.js';

const LEAST = -(2 ** 31);
const MOST = 2 ** 31 - 1;

const columnsOf = (queries) => [0, 1, 2, 3].map((column) => Int32Array.from(queries, (query) => query[column]));
const proved = ([x1, y1, x2, y2]) => Number(planeDistance(BigInt(x2 - x1), BigInt(y2 - y1)));
const around = (centre, reach) => Array.from({ length: 2 * reach + 1 }, (_, i) => centre - reach + i);

/** A query with this offset, at one end of the int32 range so that the longest offsets fit. */
function queryOf(dx, dy) {
  const [x, y] = [dx, dy].map((offset) => (offset < 0 ? MOST : LEAST));
  return [x, y, x + dx, y + dy];
}

function randomQueries(count) {
  const words = fc.sample(fc.noBias(fc.integer()), 4 * count);
  return Array.from({ length: count }, (_, i) => words.slice(4 * i, 4 * i + 4));
}

describe.each([
  ['with the SIMD kernel', true],
  ['without WebAssembly', false],
])('distances %s', (_, hasKernel) => {
  let distances;
  let kernelRuns = 0;

  beforeAll(async () => {
    const { Instance, Module } = WebAssembly;
    // A kernel that failed to load would otherwise go unnoticed, as the plain path gives the same answers.
    function Counted(module) {
      const { exports } = new Instance(module);
      return { exports: { ...exports, distances: (...values) => (kernelRuns++, exports.distances(...values)) } };
    }
    vi.stubGlobal('WebAssembly', hasKernel ? { Instance: Counted, Module } : undefined);
    vi.resetModules();
    ({ distances } = await import('../../src/api/distances.js'));
  });
  afterAll(() => vi.unstubAllGlobals());

  function expectRight(queries, expected = proved) {
    const answers = distances(...columnsOf(queries));
    expect(answers).toBeInstanceOf(Uint32Array);
    expect(answers.length).toBe(queries.length);
    expect(queries.find((query, i) => answers[i] !== expected(query))).toBeUndefined();
  }

  test('takes the path that these tests are about', () => {
    expectRight(randomQueries(100));
    expect(kernelRuns > 0).toBe(hasKernel);
  });

  test('matches breadth-first search', () => {
    const reached = search({}, [3, -5], { maxMoves: 25 });
    const queries = [...reached.values()].map(({ square }) => [3, -5, ...square]);
    expectRight(queries, (query) => reached.get(String(query.slice(2))).moves);
  });

  test('is right between all squares at the ends and the middle of the range', () => {
    const edges = [...around(LEAST + 2, 2), ...around(0, 2), ...around(MOST - 2, 2)];
    const squares = edges.flatMap((x) => edges.map((y) => [x, y]));
    expectRight(squares.flatMap((from) => squares.map((to) => [...from, ...to])));
  });

  test('is right where an offset crosses a power of two, on the axis, the midline and the diagonal', () => {
    const powers = Array.from({ length: 31 }, (_, i) => 2 ** (i + 2));
    const longs = [...powers, Math.round(2 ** 32 / 3), Math.round(2 ** 33 / 3)].flatMap((long) => around(long, 4));
    const offsets = longs.flatMap((x) =>
      [0, Math.floor(x / 2), x].flatMap((y) => around(y, 6).map((near) => [x, near])),
    );
    const fitting = offsets.filter((offset) => offset.every((side) => Math.abs(side) < 2 ** 32));
    expectRight(fitting.flatMap(([x, y]) => [queryOf(x, y), queryOf(-x, y), queryOf(y, -x), queryOf(-y, -x)]));
  });

  test('does not take a far square for an exception when sums wrap', () => {
    // 2x - y is 2 at (1, 0) and (2, 2). At these it is 2 modulo 2^16 or 2^32.
    const offsets = [2 ** 15, 2 ** 16, 2 ** 31].flatMap((x) => around(20, 20).map((k) => [x + 1 + k, 2 * k]));
    expectRight(offsets.map(([x, y]) => queryOf(x, y)));
  });

  test('is right on random squares of the whole range', () => {
    expectRight(randomQueries(50_000));
  });

  test.each([0, 1, 3, 31, 32, 33, 35, 8191, 8192, 8193, 8223, 8224, 32_769])('answers %i queries', (count) => {
    const queries = randomQueries(count + 1).slice(1);
    const frame = new Uint32Array(count + 2).fill(7);
    const out = frame.subarray(1, -1);
    const columns = columnsOf(queries);
    expect(distances(...columns, out)).toBe(out);
    expect([...frame]).toEqual([7, ...queries.map(proved), 7]);
    expect(columns).toEqual(columnsOf(queries));
  });

  test.each([5, 4100, 16_400])('gives the same %i answers wherever `out` overlaps the columns', (count) => {
    const queries = randomQueries(count);
    const expected = queries.map(proved).join();
    for (const column of [0, 1, 2, 3]) {
      for (const shift of [-count + 1, -1, 0, 1, 4, Math.floor(count / 2), count - 1]) {
        const words = new Int32Array(6 * count);
        const columns = columnsOf(queries).map((values, i) => {
          words.set(values, (i + 1) * count);
          return words.subarray((i + 1) * count, (i + 2) * count);
        });
        const out = new Uint32Array(words.buffer, 4 * ((column + 1) * count + shift), count);
        expect(distances(...columns, out).join() === expected, `column ${column}, shift ${shift}`).toBe(true);
      }
    }
  });

  test('takes arrays from another context', () => {
    const columns = runInNewContext('[0, 0, 2, 2].map((value) => new Int32Array(40).fill(value))');
    expect([...distances(...columns)]).toEqual(new Array(40).fill(4));
  });

  const good = new Int32Array(2);
  test.each([
    [[], 'x1 must be of type Int32Array, not undefined'],
    [[null, good, good, good], 'x1 must be of type Int32Array, not null'],
    [[good, [1, 2], good, good], 'y1 must be of type Int32Array, not [1, 2]'],
    [[good, good, new Float64Array(2), good], 'x2 must be of type Int32Array'],
    [[good, good, good, new Uint32Array(2)], 'y2 must be of type Int32Array'],
    [[good, good, good, new Int32Array(3)], 'y2 has length 3'],
    [[good, good, good, good, new Int32Array(2)], 'out must be of type Uint32Array'],
    [[good, good, good, good, null], 'out must be of type Uint32Array, not null'],
    [[good, good, good, good, new Uint32Array(1)], 'out has length 1'],
  ])('refuses bad arguments, case %#', (values, message) => {
    expect(() => distances(...values)).toThrow(
      expect.objectContaining({ code: 'invalid-input', message: expect.stringContaining(message) }),
    );
  });
});

describe('createColumns', () => {
  const filled = (length, seed) => {
    const columns = createColumns(length);
    for (const [i, column] of [columns.x1, columns.y1, columns.x2, columns.y2].entries()) {
      column.forEach((_, row) => (column[row] = Math.imul(row + seed, 0x9e3779b1 + 7777 * i * row) >> (row % 31)));
    }
    return columns;
  };
  const expected = ({ x1, y1, x2, y2 }) =>
    Uint32Array.from(x1, (_, i) => Number(planeDistance(BigInt(x2[i] - x1[i]), BigInt(y2[i] - y1[i]))));

  test('are answered in place, again and again, and stay valid when others are made', () => {
    const sets = [0, 1, 31, 33, 1023, 70_001].map(filled);
    const queries = structuredClone(sets.map(({ x1 }) => [...x1]));
    for (const columns of [...sets, ...sets]) {
      const { x1, y1, x2, y2, out } = columns;
      expect(distances(x1, y1, x2, y2, out)).toBe(out);
      expect(String(out)).toBe(String(expected(columns)));
    }
    expect(sets.map(({ x1 }) => [...x1])).toEqual(queries);
  });

  test('may be used in part, in another order, or with another output', () => {
    const columns = filled(100, 5);
    const { x1, y1, x2, y2, out } = columns;
    distances(...[x1, y1, x2, y2, out.fill(7)].map((column) => column.subarray(0, 41)));
    expect([...out]).toEqual([...expected(columns).slice(0, 41), ...Array(59).fill(7)]);
    expect(distances(x1, x2, y1, y2, out)).toEqual(expected({ x1, y1: x2, x2: y1, y2 }));
    expect(distances(x1, y1, x2, y2)).toEqual(expected(columns));
  });

  test('are freed with their last reference', () => {
    const script = `
      const { createColumns } = await import('./dist/index.js');
      let columns = createColumns(1e6);
      const memory = new WeakRef(columns.out.buffer);
      columns = undefined;
      await new Promise(setImmediate);
      gc();
      console.log(memory.deref() === undefined);`;
    expect(
      execFileSync(process.execPath, ['--expose-gc', '--input-type=module', '-e', script], { encoding: 'utf8' }),
    ).toBe('true\n');
  });

  test.each([
    [-1, /at least 0/],
    [1.5, /whole number/],
    [1e9, /over the limit/],
  ])('refuses a length of %d', (length, message) => {
    expect(() => createColumns(length)).toThrow(message);
  });
});
