// The names of the files and ranks, round the board.
import type { Spelling } from '../../notation/spelling.js';
import { COLOURS } from '../colours.js';
import { LEGIBLE_CELL, type ScaledPicture } from './board.js';
import { label, tag, widthOf } from './markup.js';

const AXIS_SIZE = 15;

/** `margin` is the room that the labels need on the left. */
export function drawAxes(layout: ScaledPicture, spelling: Spelling): { parts: string[]; margin: number } {
  const { corner, width, height, cell } = layout;
  const names = (first: bigint, count: number, name: (value: bigint) => string): string[] =>
    Array.from({ length: count }, (_, i) => abridge(name(first + BigInt(i))));
  const files = names(corner[0], width, (x) => spelling.file(x));
  const ranks = names(corner[1], height, (y) => spelling.rank(y));
  const widest = (texts: string[]): number => Math.max(...texts.map((text) => widthOf(text, AXIS_SIZE)));

  // Where labels would collide, those of round numbers stay.
  const kept = (origin: bigint, count: number, room: number, labels: string[]): number[] => {
    const step = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((each) => each * cell >= room) ?? 1000;
    const shift = origin + spelling.firstLabel;
    const round = [...Array(count).keys()].filter(
      (i) => (spelling.named ? shift + BigInt(i) : BigInt(labels[i].slice(-4))) % BigInt(step) === 0n,
    );
    return round.length > 0 ? round : [0];
  };
  const spare = cell < LEGIBLE_CELL ? 30 : 8;
  const [fill, below] = [COLOURS.quiet, height * cell + 18];
  const parts = [
    tag('rect', { width: width * cell, height: height * cell, fill: 'none', stroke: fill, 'stroke-opacity': 0.4 }),
    ...kept(corner[0], width, widest(files) + spare, files).map((i) =>
      label(files[i], [(i + 0.5) * cell, below], AXIS_SIZE, { fill }),
    ),
    ...kept(corner[1], height, AXIS_SIZE + spare, ranks).map((i) =>
      label(ranks[i], [-10, (height - i - 0.5) * cell], AXIS_SIZE, { fill, 'text-anchor': 'end' }),
    ),
  ];
  return { parts, margin: Math.max(widest(ranks) + 10, (widest(files) - cell) / 2) };
}

/** Far squares differ in their last digits, so those are kept. */
export function abridge(text: string): string {
  return text.replace(/\w{21,}/g, (word) => `${word.slice(0, 4)}…${word.slice(-6)}`);
}
