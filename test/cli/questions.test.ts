// Each row of the table of questions: its answer is the oracle's, it passes its own text, and it fails a wrong one.
import { describe, expect, test } from 'vitest';
import { readQuery } from '../../src/cli/input/arguments.js';
import { QUESTIONS } from '../../src/cli/questions.js';
import { tempFile } from '../support/cli.js';
import { codeOf } from '../support/errors.js';
import { cheapestFrom, countWalks, search, squaresOf } from '../support/oracle.js';

const BOARD = { board: [5, 6] };
const FROM_CORNER = search(BOARD, [0, 0]);
const TO_4_4 = FROM_CORNER.get('4,4');
const LAND = { board: [3, 2], piece: [0, 1], costs: [1, 9, 1, 1, 1, 1] };

async function ask(name, words, flags = { board: '5x6' }) {
  const query = await readQuery(QUESTIONS[name].takes, words.split(' '), flags);
  const question = await QUESTIONS[name].load();
  const answer = question.answer(query);
  const text = question.text(answer, query);
  return {
    text: text === undefined ? undefined : [...text].join(''),
    json: JSON.parse([...question.json(answer, query)].join('')),
    judge: (printed) => question.judge(printed, answer, query),
  };
}

const onLand = () => ({ map: tempFile('land.txt', '...\n.~.\n'), legend: '.=1 ~=9', piece: 'wazir' });

const VALUES = {
  distance: ['0,0 4,4', TO_4_4.moves],
  even: ['0,0 4,4', TO_4_4.moves % 2 === 0],
  reaches: ['0,0 4,4 5', countWalks(BOARD, [[0, 0]], 5, [4, 4]) > 0n],
  count: ['0,0 4,4', TO_4_4.routes],
  within: ['0,0 2', search(BOARD, [0, 0], { maxMoves: 2 }).size],
  walks: ['0,0 3', countWalks(BOARD, [[0, 0]], 3)],
  cost: ['0,0 2,0', cheapestFrom(LAND, [[0, 0]]).get('2,0').cost, onLand],
  visit: ['0,0 4,4 1,2', 1 + search(BOARD, [1, 2]).get('4,4').moves],
  farthest: ['0,0', Math.max(...Array.from(FROM_CORNER.values(), ({ moves }) => moves))],
};

test('every question is tried here', () => {
  expect([...Object.keys(VALUES), 'route', 'field', 'tour'].sort()).toEqual(Object.keys(QUESTIONS).sort());
});

test.each(Object.entries(VALUES))('%s', async (name, [words, right, flags]) => {
  const { text, json, judge } = await ask(name, words, flags?.());
  expect(text).toBe(String(right));
  expect(json.from).toEqual(['0', '0']);
  expect(judge(` ${right}\n`)).toBeUndefined();
  expect(judge(String(typeof right === 'boolean' ? !right : Number(right) + 1))).toBeTypeOf('string');
  expect(codeOf(() => judge('4.0'))).toBe('invalid-input');
});

test('where there is no route a count is 0, and the others have no text', async () => {
  const onBishop = { board: '5x6', piece: 'bishop' };
  expect((await ask('count', '0,0 1,0', onBishop)).text).toBe('0');
  for (const name of ['distance', 'route', 'visit']) {
    expect((await ask(name, '0,0 1,0', onBishop)).text).toBeUndefined();
  }
  expect((await ask('tour', '0,0', { board: '4x4' })).text).toBeUndefined();
});

describe('a route', () => {
  test('is right if it is any shortest one', async () => {
    const { text, judge } = await ask('route', '0,0 3,3');
    for (const right of [text, '0,0 1,2 3,3', '(0, 0) -> (2, 1) -> (3, 3)']) expect(judge(right)).toBeUndefined();
    for (const wrong of ['0,0 3,3', '0,0 1,2', '1,2 3,3', '0,0 1,2 0,0 1,2 3,3']) {
      expect(judge(wrong), wrong).toBeTypeOf('string');
    }
  });

  test('with costs, is right if it is cheapest', async () => {
    const { judge } = await ask('route', '0,0 2,0', onLand());
    expect(judge('0,0 0,1 1,1 2,1 2,0')).toBeUndefined();
    expect(judge('0,0 1,0 2,0')).toBeTypeOf('string');
  });
});

test('a field is compared square by square, whatever its spacing', async () => {
  const { text, judge } = await ask('field', '0,0');
  const moves = squaresOf(BOARD.board).map((square) => FROM_CORNER.get(String(square)).moves);
  const rows = [5, 4, 3, 2, 1, 0].map((y) => moves.slice(5 * y, 5 * y + 5));
  expect(text).toBe(rows.map((row) => row.join(' ')).join('\n'));
  expect(judge(JSON.stringify(rows))).toBeUndefined();
  expect(judge(JSON.stringify(rows.toReversed()))).toBeTypeOf('string');
  expect(judge(JSON.stringify(rows.slice(1)))).toBeTypeOf('string');
});

test('a tour is right from the start that was asked, and closed if that was asked', async () => {
  const ring = { map: tempFile('ring.txt', '...\n.#.\n...\n'), closed: true };
  const { text, judge } = await ask('tour', '0,0', ring);
  for (const right of [text, '7 2 5\n4 # 8\n1 6 3', '3 8 5\n6 # 2\n1 4 7']) expect(judge(right)).toBeUndefined();
  for (const wrong of ['8 3 6\n5 # 1\n2 7 4', '7 2 5\n4 # 8\n1 3 6']) expect(judge(wrong)).toBeTypeOf('string');

  // 3x4 has open tours, and no closed one.
  const open = await ask('tour', '0,0', { board: '3x4' });
  const query = await readQuery(QUESTIONS.tour.takes, ['0,0'], { board: '3x4', closed: true });
  expect(open.judge(open.text)).toBeUndefined();
  expect((await QUESTIONS.tour.load()).judge(open.text, undefined, query)).toBeTypeOf('string');
});
