// The names of the files and ranks, round the board.
import type { Point } from '../../model/square.js';
import type { Spelling } from '../../notation/spelling.js';
import { COLOURS } from '../colours.js';
import { LEGIBLE_CELL, type ScaledPicture } from './board.js';
import { label, tag, widthOf } from './markup.js';

const AXIS_SIZE = 15;
/** From the board's lower edge to the middle of a file's label. */
const FILE_DROP = 18;
/** From the end of a rank's label to the board's left edge. */
const RANK_GAP = 10;

/** `margin` is the room that the labels need on the left. */
export function drawAxes(picture: ScaledPicture, spelling: Spelling): { parts: string[]; margin: number } {
  const { corner, width, height, cell } = picture;
  const files = Array.from({ length: width }, (_, i) => abridge(spelling.file(corner[0] + BigInt(i))));
  const ranks = Array.from({ length: height }, (_, i) => abridge(spelling.rank(corner[1] + BigInt(i))));

  /** The indices of the labels to show, if each needs `room` pixels. Where labels would collide, round numbers stay. */
  function shownOf(labels: readonly string[], firstCoordinate: bigint, room: number): number[] {
    const step = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((each) => each * cell >= room) ?? 1000;
    // Every step divides 1,000, so the last few digits of a numeral decide whether it is round.
    const numberAt = (i: number): bigint =>
      spelling.named ? firstCoordinate + spelling.firstLabel + BigInt(i) : BigInt(labels[i].slice(-4));
    const round = [...labels.keys()].filter((i) => numberAt(i) % BigInt(step) === 0n);
    return round.length > 0 ? round : [0];
  }

  const labelGap = cell < LEGIBLE_CELL ? 30 : 8;
  const fill = COLOURS.quiet;
  const frame = tag('rect', {
    width: width * cell,
    height: height * cell,
    fill: 'none',
    stroke: fill,
    'stroke-opacity': 0.4,
  });
  const fileLabels = shownOf(files, corner[0], widestOf(files) + labelGap).map((i) =>
    label(files[i], [(i + 0.5) * cell, height * cell + FILE_DROP], AXIS_SIZE, { fill }),
  );
  const rankLabels = shownOf(ranks, corner[1], AXIS_SIZE + labelGap).map((i) =>
    label(ranks[i], [-RANK_GAP, (height - i - 0.5) * cell], AXIS_SIZE, { fill, 'text-anchor': 'end' }),
  );
  const fileOverhang = (widestOf(files) - cell) / 2;
  const margin = Math.max(widestOf(ranks) + RANK_GAP, fileOverhang);
  return { parts: [frame, ...fileLabels, ...rankLabels], margin };
}

function widestOf(labels: readonly string[]): number {
  return Math.max(...labels.map((text) => widthOf(text, AXIS_SIZE)));
}

/** Shortens each number or name of over 20 characters. Far squares differ in their last digits, so those are kept. */
export function abridge(text: string): string {
  return text.replace(/\w{21,}/g, (word) => `${word.slice(0, 4)}…${word.slice(-6)}`);
}

/** A square as a title writes it, with coordinates in brackets: a1, or (3, 4). */
export function squareInTitle(square: Point, spelling: Spelling): string {
  return spelling.square(square).replace(/(.+),(.+)/, '($1, $2)');
}
