// The shapes of row, the boards and the outputs that batch.ts crosses, and the plain Node script for each.
import { closedForm } from './harness.js';

export interface Board {
  readonly name: string;
  readonly options: readonly string[];
  /** What `knightpath code --board` calls it. */
  readonly code: string;
  readonly isSigned?: boolean;
}

export interface Shape {
  readonly name: string;
  readonly options: readonly string[];
  readonly boards: readonly Board[];
  row(random: () => number, isSigned?: boolean): string;
  /** The script's statements that turn `line` into x1, y1, x2, y2 and `distance`. */
  readonly solve: string;
}

export interface Output {
  readonly name: string;
  readonly options: readonly string[];
  /** The script's expression for the text of an answer. */
  readonly write: string;
}

function openBoards(side: string): Board[] {
  return [
    { name: 'the infinite board', options: [], code: 'infinite', isSigned: true },
    { name: 'the half-plane', options: ['--board', 'half-plane'], code: 'half-plane' },
    { name: 'the quadrant', options: ['--board', 'quadrant'], code: 'quadrant' },
    { name: `${side}x${side}`, options: ['--board', side], code: side },
  ];
}

function below(limit: number, random: () => number): number {
  return Math.floor(random() * limit);
}

function four(value: () => string | number, separator: string): string {
  return [value(), value(), value(), value()].join(separator);
}

function signOf(random: () => number, isSigned: boolean | undefined): string {
  return isSigned && random() < 0.5 ? '-' : '';
}

/** On a small board the pasted formula needs its one exception: a diagonal step from a corner. */
const WITH_CORNERS = `
  const isCorner = (x, y) => (x === 0 || x === n - 1) && (y === 0 || y === n - 1);
  const isDiagonal = Math.abs(x2 - x1) === 1 && Math.abs(y2 - y1) === 1;
  const distance = isDiagonal && (isCorner(x1, y1) || isCorner(x2, y2)) ? 4 : closedForm(x2 - x1, y2 - y1);`;

export const SHAPES: readonly Shape[] = [
  {
    name: 'numbers up to 1e9',
    options: [],
    boards: openBoards('1e9'),
    row: (random, isSigned) => four(() => signOf(random, isSigned) + (1 + below(1e9 - 1, random)), ' '),
    // No seeded row is near enough to a corner for the edges to matter.
    solve: `
      const [x1, y1, x2, y2] = line.split(' ').map(Number);
      const distance = closedForm(x2 - x1, y2 - y1);`,
  },
  {
    name: 'numbers up to 1e18 with commas',
    options: [],
    boards: openBoards('1e18'),
    row: (random, isSigned) =>
      four(
        () => `${signOf(random, isSigned)}${1 + below(1e9 - 1, random)}${String(1e9 + below(1e9, random)).slice(1)}`,
        ',',
      ),
    solve: `
      const [x1, y1, x2, y2] = line.split(',').map(BigInt);
      const distance = knightDistance(x1, y1, x2, y2);`,
  },
  {
    name: 'names',
    options: [],
    boards: [{ name: '8x8', options: [], code: '8' }],
    row: (random) => [0, 1].map(() => 'abcdefgh'[below(8, random)] + (1 + below(8, random))).join(' '),
    solve: `
      const [from, to] = line.split(' ');
      const n = 8, x1 = from.charCodeAt(0) - 97, y1 = from[1] - 1, x2 = to.charCodeAt(0) - 97, y2 = to[1] - 1;
      ${WITH_CORNERS}`,
  },
  {
    name: 'a side and four numbers',
    options: ['--input', 'n x1 y1 x2 y2'],
    boards: [{ name: 'boards of 5 to 300', options: [], code: 'rectangle' }],
    row(random) {
      const side = 5 + below(296, random);
      return `${side} ${four(() => below(side, random), ' ')}`;
    },
    solve: `
      const [n, x1, y1, x2, y2] = line.split(' ').map(Number);
      ${WITH_CORNERS}`,
  },
];

export const OUTPUTS: readonly Output[] = [
  { name: 'bare answers', options: [], write: 'distance' },
  { name: 'numbered cases', options: ['--output', 'Case {case}: {distance}'], write: '`Case ${++cases}: ${distance}`' },
  {
    name: 'JSON',
    options: ['--json'],
    write: 'JSON.stringify({ version: 1, from: [`${x1}`, `${y1}`], to: [`${x2}`, `${y2}`], distance: `${distance}` })',
  },
];

/** It reads by readline, and writes in blocks. `printed` is the function that `knightpath code` prints for the board. */
export function scriptFor({ solve }: Shape, { write }: Output, printed: string): string {
  return `
    const closedForm = ${closedForm};
    ${printed}
    let cases = 0;
    let answers = [];
    const flush = () => {
      if (answers.length > 0) process.stdout.write(answers.join('\\n') + '\\n');
      answers = [];
    };
    require('node:readline')
      .createInterface({ input: require('node:fs').createReadStream(process.argv[1]) })
      .on('line', (line) => {
        ${solve}
        if (answers.push(${write}) === 8192) flush();
      })
      .on('close', flush);`;
}
