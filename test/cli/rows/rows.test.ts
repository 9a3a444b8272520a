import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadRowsKernel } from '../../../src/cli/rows/kernel.js';
import { readRows } from '../../../src/cli/rows/read.js';
import { TableReader } from '../../../src/cli/rows/table.js';
import { rowsIn } from '../../../src/cli/rows/row.js';
import { readSquareFile } from '../../../src/cli/rows/square-file.js';
import { KnightpathError } from '../../../src/model/errors.js';
import { tempFile } from '../../support/cli.js';

const kernel = loadRowsKernel();

/** Everything that a reading gives, and how many rows the scanner took. Any other error than ours escapes. */
async function readChunks(chunks, scanner) {
  const result = { rows: [], lines: [], notes: [], error: undefined };
  let scanned = 0;
  try {
    for await (const arrived of readRows(
      { chunks, typed: false },
      new TableReader((note) => result.notes.push(note)),
      scanner,
    )) {
      for (const found of arrived) {
        scanned += found.length ?? 0;
        for (const { line, squares } of rowsIn(found)) {
          result.rows.push(squares.map(({ point, named }) => `${named ? '@' : ''}${point}`).join(' '));
          result.lines.push(line);
        }
      }
    }
  } catch (error) {
    if (!(error instanceof KnightpathError)) throw error;
    result.error = `${error.code} ${error.message}`;
  }
  return [result, scanned];
}

const read = async (input) => (await readChunks([Buffer.from(input)], kernel))[0];

function* cutUp(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

describe('forms of the same rows', () => {
  test.each([
    '0 0 7 7\n-3 12 2000 5\n',
    '\ufeff0\t0\t7\t7\r\n-3\t12\t2000\t5',
    '0,0,7,7,,\r,,,,,\r\r-3,12,2000,5,,\r',
    '  0;  0; 7; 7\n\u22123; 12.0; 2E+03; +5\n',
    '(0, 0) (7, 7)\n[[-3,12],[2000,5]],\n',
    '0,0 7,7\n-3,12 2000,5\n',
    '2\n0 0 7 7\n-3 12 2000 5\nEND\n\n',
    'Knight trips – März\n\nTable 1\n0 0 7 7\n-3 12 2000 5\n',
    '```csv\n0,0,7,7\n-3,12,2000,5\n```\n',
    'x1 y1 x2 y2\n0 0 7 7\n-3 12 2000 5\n',
    'Y2;note;"X1";y1;x2\n7;"a;b ""c""\nd";0;0;7\n5;;"-3";12;2000\n',
    'to,from\n"7,7","0,0"\n"(2000, 5)",-3 12\n',
  ])('%j', async (text) => {
    for (const size of [1, 2, 1000]) {
      const [result] = await readChunks(cutUp(Buffer.from(text), size), kernel);
      expect(result).toMatchObject({ rows: ['0,0 7,7', '-3,12 2000,5'], error: undefined });
    }
  });

  test.each([
    ['a1 H8\nb1-d5\nb1 → d5', ['@0,0 @7,7', '@1,0 @3,4', '@1,0 @3,4']],
    ['10^18 5\n1 2', ['1000000000000000000,5', '1,2']],
    ['aaaa1 a1', ['@18278,0 @0,0']],
    ['Sheet1\nfrom,to\na1,h8', ['@0,0 @7,7']],
    ['y,x\n1,2\n3,4', ['2,1', '4,3']],
    ['1 2\n2147483648 1e20\n3 4', ['1,2', '2147483648,100000000000000000000', '3,4']],
    ['3,4 5,6\n1,500 2,500', ['3,4 5,6', '1,500 2,500']],
    ['x1,y1 x2,y2\n1,500 2,500', ['1,500 2,500']],
    ['(1,500) (2,500)', ['1,500 2,500']],
    ['0\n', []],
    ['', []],
  ])('%j', async (text, rows) => expect(await read(text)).toMatchObject({ rows, error: undefined }));

  test('a title is reported, and a CRLF split between chunks is one line end', async () => {
    const [result] = await readChunks(cutUp(Buffer.from('Trips\r\n\r\n1 2\r\n3 4\r\n'), 1), kernel);
    expect(result).toMatchObject({ lines: [3, 4], notes: ['line 1: skipped the title "Trips"'] });
  });
});

describe('headers', () => {
  const rowsUnder = async (header, row) => {
    const { rows, error } = await read(`${header}\n${row}\n${row}\n`);
    return error ?? [...new Set(rows)].join();
  };
  const orders = (left) =>
    left.length === 0 ? [[]] : left.flatMap((i) => orders(left.filter((j) => j !== i)).map((rest) => [i, ...rest]));

  test.each([
    'start_x,start_y,end_x,end_y',
    'x0,y0,x1,y1',
    'x_1,y_1,x_2,y_2',
    'sx,sy,tx,ty',
    'ax,ay,bx,by',
    'xs,ys,xe,ye',
    'x,y,x2,y2',
    'srcX,srcY,dstX,dstY',
    'STARTX,STARTY,GOALX,GOALY',
    'Start X,Start Y,Finish X,Finish Y',
    'from_col,from_row,to_col,to_row',
    'c1,r1,c2,r2',
    'origin.file,origin.rank,destination.file,destination.rank',
    'knight_x,knight_y,pawn_x,pawn_y',
  ])('%s is read in every order', async (header) => {
    const names = header.split(',');
    for (const order of orders([0, 1, 2, 3])) {
      for (const gap of ',;\t ') {
        const [top, row] = [order.map((i) => names[i]), order.map((i) => i + 1)].map((cells) => cells.join(gap));
        expect(await rowsUnder(top, row), top).toBe('1,2 3,4');
      }
    }
  });

  test.each([
    ['a,b,c,d', '1,2,3,4'],
    ['Column 1,Column 2,Column 3,Column 4', '1,2,3,4'],
    ['Distances from the origin', '1 2 3 4'],
    ['version 1', '1 2 3 4'],
    ['start_i,start_j,end_i,end_j', '1,2,3,4'],
    ['foo,bar,target_x,target_y', '1,2,3,4'],
    ['px,qx,py,qy', '1,3,2,4'],
    ['sx,tx,sy,ty', '1 3 2 4'],
    ['(x1, y1), (x2, y2)', '(1, 2), (3, 4)'],
    ['end,start', '3,4,1,2'],
    ['x1,y1,x2,y2,dx,dy,source,target', '1,2,3,4,2,2,a,b'],
  ])('%j over %j', async (header, row) => expect(await rowsUnder(header, row)).toBe('1,2 3,4'));

  test.each([
    ['row,file,x,y,rank', '9,a.txt,1,2,9', '1,2'],
    ['row,file,from,to', '9,a.txt,a1,h8', '@0,0 @7,7'],
    ['row,col', '1,2', '2,1'],
    ['id,Target square,Start square', '1,h8,a1', '@0,0 @7,7'],
    ['from\tto\tnote', 'a1\th8\t12" board', '@0,0 @7,7'],
    ['id\tfrom\tnote\tto', '\ta1\t12" board\th8', '@0,0 @7,7'],
    ['x1 y1', 'x1 y1', '@23,0 @24,0'],
  ])('%j over %j', async (header, row, rows) => expect(await rowsUnder(header, row)).toBe(rows));

  test.each([
    'start_i,end_i,start_j,end_j',
    'id,start_x,start_y,n',
    'sx,sy,x0,y0',
    'x,y,x,y',
    'x,y,dx,dy',
    'x,y,x2,foo',
    'lon_1,lon_2,lat_1,lat_2',
    'Start X,End X,foo,bar',
  ])('%s is refused', async (header) =>
    expect(await rowsUnder(header, '1,2,3,4')).toMatch(/line 1: .*does not settle/),
  );

  test('plain rows below a header are scanned', async () => {
    expect((await readChunks([Buffer.from(`End X,End Y,sx,sy\n${'1,2,3,4\n'.repeat(10)}`)], kernel))[1]).toBe(8);
  });
});

describe('refusals name the line and the cause, after the rows above', () => {
  test.each([
    ['0 0 7 7\n1 1 2 2\n1 2', 2, /line 3: .*two numbers, but line 1 has four numbers/],
    ['a1 h8\n0 0 7 7', 1, /line 2: .*same shape/],
    ['0,0,7,7\n0,,7,7', 1, /line 2: .*empty cell/],
    [',1\n3,4', 0, /line 1: .*not a query/],
    ['3,4,,', 0, /line 1: .*empty cell/],
    ['x,y\n1,', 0, /line 2: .*under "y" is empty/],
    ['x,y\n1,500,2', 0, /line 2: .*3 cells and the header 2/],
    ['0 0 7 7.5', 0, /line 1: "7.5" is not a whole number/],
    ['1,000 2,000', 0, /line 1: .*thousands/],
    ['1,500 2,500\n3,4 5,6', 0, /line 1: .*thousands/],
    ['3,4 5,6\n1,000 2,000', 1, /line 2: .*thousands/],
    ['1 2 3 4\n1,500 2,500', 1, /line 2: .*thousands/],
    ['1.000;2.000', 0, /line 1: .*may be 1 or 1000/],
    ['x,y\n"1,500",2', 0, /line 2: .*thousands/],
    ['1,5;2,5', 0, /line 1: .*decimal commas/],
    ['1.23457E+11 0', 0, /line 1: .*rounded/],
    ['3\n1 2\n3 4', 2, /line 1: the count says 3 rows, but the input has 2/],
    ['2\n1 2\n3 4\n5 6', 2, /line 4: a row more than the 2 counted/],
    ['1 2\nEND\n3 4', 1, /line 3: .*after the END on line 2/],
    ['O 0 7 7\n0 0 7 7', 0, /line 1: "O" is not a whole number/],
    ['0 0 7\n0 0 7 7', 0, /line 1: .*not a query/],
    ['a1 h\na1 h8', 0, /line 1: .*not a query/],
    ['a h8\na1 h8', 0, /line 1: .*damaged query/],
    ['aaaa1\na1', 0, /line 1: .*damaged query/],
    ['NaN NaN\n1 2', 0, /line 1: .*damaged query/],
    ['Title\n'.repeat(101) + '1 2', 0, /^limit-exceeded line 101: .*more than 100 lines/],
    ['x,y,note\n1,2,"open\n3,4,12" board', 0, /line 2: .*stray quote/],
    ['version 1\n0 a.map 4 3 0 0 1 1 1\n0 b.map 4 3 0 0 1 1 1', 1, /line 3: .*"b.map"/],
    ['version 1\n0 a.map 4 3 0 3 1 1 1', 0, /line 2: 0,3 is off the 4x3 map/],
    ['version 1\n0\ta b.map\t4\t3\t0\t0\t1\t1', 0, /line 2: .*nine fields/],
    ['Dear reader', 0, /line 1: .*none follows/],
    ['x,y,note\n1,2,"open\n3,4,', 0, /line 2: a quote opens here/],
    [Buffer.from('\ufeff0 0 7 7\r\n', 'utf16le'), 0, /line 1: .*not UTF-8.*UTF-16/],
    [Buffer.from('0 0 7 7\r\n', 'utf16le'), 0, /line 1: .*not UTF-8.*UTF-16/],
    [Buffer.from('x,y,note\n1,2,a\n1,2,é', 'latin1'), 1, /line 3: .*not UTF-8/],
    ['1 2\n1e999999999 0', 1, /^limit-exceeded line 2: .*10000 digits/],
  ])('%j', async (input, rowsAbove, message) => {
    const { rows, error } = await read(input);
    expect(error).toMatch(message);
    expect(rows).toHaveLength(rowsAbove);
  });

  test('a line may have 1 MB, and an endless one is refused', async () => {
    expect((await read(`1 2\n${'3 4'.padEnd(1e6)}\r\n5 6`)).rows).toEqual(['1,2', '3,4', '5,6']);
    function* endless() {
      yield Buffer.from('1 2\n');
      for (;;) yield Buffer.alloc(4096, '1');
    }
    expect((await readChunks(endless(), kernel))[0].error).toMatch(/^limit-exceeded line 2: .*1 MB/);
  });
});

const oneOf = (...values) => fc.constantFrom(...values);
const mostly = (usual, rare, weight) => fc.oneof({ arbitrary: usual, weight }, { arbitrary: rare, weight: 1 });

test('the scanner reads as the general reading does, wherever the chunks are cut', async () => {
  const odd = oneOf(
    ...'2147483648 -2147483648 4294967297 99999999999 1e18 -0 007 000 +1 1.0 - 1- 1: /1 a1'.split(' '),
    '',
  );
  const value = mostly(fc.oneof(fc.integer(), fc.integer({ min: -9, max: 1100 })), odd, 40);
  const layouts = ['# # # #', '#,#,#,#', '#\t#\t#\t#', '#,# #,#', '#, #; #, #', '(#, #) (#, #)', '"#","#","#","#"'];
  const layout = oneOf(...layouts, '# #', '#,#', ' # # ', '#;#;', '[#,#],', '#,#,#', '#\t#\t', '# #,# #');
  const heading = mostly(
    fc.constant(''),
    oneOf('5\n', 'Title\n', 'y2,x1,x2,y1\n', 'y,id,x\n', 'y x\n', 'to,from\n'),
    1,
  );
  const row = fc.record({
    values: fc.array(value, { minLength: 4, maxLength: 4 }),
    stray: mostly(fc.constant(''), oneOf(' ', '  ', ' ', '\t', ',', '"', '\0', 'é', '\n', 'END\n'), 8),
    strayAt: fc.nat(30),
    end: oneOf('\n', '\r\n', '\r'),
  });
  const rows = fc.array(row, { minLength: 3, maxLength: 12 });
  let allScanned = 0;
  await fc.assert(
    fc.asyncProperty(heading, layout, rows, fc.integer({ min: 1, max: 300 }), async (top, form, body, size) => {
      const lines = body.map(({ values, stray, strayAt, end }) => {
        let cell = 0;
        const text = form.replace(/#/g, () => values[cell++]);
        return text.slice(0, strayAt) + stray + text.slice(strayAt) + end;
      });
      const bytes = Buffer.from(top + lines.join(''));
      const [result, scanned] = await readChunks(cutUp(bytes, size), kernel);
      expect(result).toEqual((await readChunks([bytes]))[0]);
      allScanned += scanned;
    }),
    { numRuns: 10 * fc.readConfigureGlobal().numRuns },
  );
  expect(allScanned).toBeGreaterThan(2000);
});

test('any bytes give rows or a KnightpathError with a line number', async () => {
  const words = [
    'x,y\n',
    'from,to\n',
    'x1 y1 x2 y2\n',
    'from to\n',
    '1 2\n',
    'a1',
    'END',
    '000',
    '1e9',
    '\ufeff',
    '""',
  ];
  const piece = mostly(oneOf(...words, ...'017-.,;"() \t\r\nex\u2212\u00a0'), fc.uint8Array({ maxLength: 3 }), 30);
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 25, size: 'max' }), async (pieces) => {
      const chunks = pieces.map((each) => Buffer.from(each));
      const [result] = await readChunks(chunks, kernel);
      if (result.error) expect(result.error).toMatch(/^[a-z-]+ line \d+: /);
      expect(result).toEqual((await readChunks([Buffer.concat(chunks)]))[0]);
    }),
    { numRuns: 10 * fc.readConfigureGlobal().numRuns },
  );
});

test('a file of squares is read like rows, and a row of two is refused', async () => {
  const squares = await readSquareFile(tempFile('walls.csv', 'y,x\r\n1,2\r\n3,-4\r\n'));
  expect(squares).toEqual([
    { point: [2n, 1n], named: false },
    { point: [-4n, 3n], named: false },
  ]);
  await expect(readSquareFile(tempFile('walls.txt', 'a1 h8'))).rejects.toThrow(/walls.txt, line 1: .*two squares/);
});
