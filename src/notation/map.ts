// Maps as text: plain grids with an optional size line, and the .map files of the Moving AI benchmarks.
import { quote } from '../model/errors.js';
import { countOf } from './count.js';
import { parseLegend, type Legend } from './legend.js';
import { countCells, faultAt, readGrid, rowsFrom, type GridMap, type MapRow } from './map-rows.js';

export const USUAL_LEGEND = parseLegend('.0=free #*@Xx1=blocked KSks=start THEthe=target');

/** Ground, swamp and a warehouse's endpoints can be walked on. Out of bounds, trees and water cannot. */
const MOVING_AI = parseLegend('.GSEgse=free @OTWotw=blocked');

/** One side or two, such as `8`, `5 3`, `5,3` or `5x3`. */
const SIZE_LINE = /^([1-9]\d{0,9})(?:(?:[\s,;"]+|\s*[x×]\s*)([1-9]\d{0,9}))?[\s,;"]*$/i;

/** The first line of a Moving AI map, such as `type octile`. */
const MOVING_AI_START = /^(?:type|height|width)\s/i;
/** Such as `height 512`. */
const MOVING_AI_SIDE = /^(height|width)\s+(\d{1,10})$/;

const HEADER_ADVICE = 'A Moving AI map starts with the lines "type octile", "height H", "width W" and "map".';

export function parseMap(text: string, ownLegend?: Legend): GridMap {
  const [first, second] = rowsFrom(text, 0);
  if (first && MOVING_AI_START.test(first.cells)) return readMovingAi(text, ownLegend ?? MOVING_AI);
  const legend = ownLegend ?? USUAL_LEGEND;
  const sides = second && sizeOn(text, first, second, legend);
  if (!sides) return readGrid(text, 0, legend);

  const map = readGrid(text, endOf(first), legend);
  if (isSizeOf(sides, map.width, map.height)) return map;
  throw faultAt(text, first.at, `the size line says ${sides.join('x')}, ${butFound(map)}`);
}

/** The rows give the shape, so a size line may have either width and height, or rows and columns. */
function isSizeOf([first, second]: readonly number[], width: number, height: number): boolean {
  return (first === width && second === height) || (first === height && second === width);
}

/**
 * The sides on a map's first line, or undefined if that line is a row. A line such as `10` or `1 1` could be either,
 * so it is compared with the next line: a row has as many cells, and a size has that number as one of its sides.
 * Throws if the line is both a row and the right size for the rest.
 */
function sizeOn(text: string, line: MapRow, next: MapRow, legend: Legend): number[] | undefined {
  const match = SIZE_LINE.exec(line.cells);
  if (!match) return undefined;
  const sides = [Number(match[1]), Number(match[2] ?? match[1])];
  const characters = [...line.cells.replace(/[\s,;"]/g, '')];
  if (!characters.every((character) => legend.has(character))) return sides;

  const width = countCells(next);
  const fitsAsRow = countCells(line) === width;
  const fitsAsSize = sides.includes(width);
  if (!fitsAsSize) return undefined;
  if (!fitsAsRow) return sides;
  // A lone 1 is taken as a row. It would be the top row, so it changes no other square's coordinates.
  if (width === 1) return undefined;

  const rowsBelow = rowsFrom(text, endOf(line));
  let height = 0;
  while (!rowsBelow.next().done) height++;
  if (!isSizeOf(sides, width, height)) return undefined;
  throw faultAt(
    text,
    line.at,
    `${quote(line.cells)} may be the size or a row. Write a size as ${sides.join('x')}, or put one above this row.`,
  );
}

function readMovingAi(text: string, legend: Legend): GridMap {
  const stated = new Map<string, number>();
  let at = 0;
  for (const row of rowsFrom(text, 0)) {
    at = row.at;
    const line = row.cells.trim().toLowerCase();
    if (/^type\s/.test(line)) continue;
    const [, side, length] = MOVING_AI_SIDE.exec(line) ?? [];
    if (side && !stated.has(side)) {
      stated.set(side, Number(length));
      continue;
    }
    const endsHeader = line === 'map' && stated.size === 2;
    if (!endsHeader) throw faultAt(text, at, `${quote(row.cells)} is out of place. ${HEADER_ADVICE}`);

    const map = readGrid(text, endOf(row), legend);
    const width = stated.get('width');
    const height = stated.get('height');
    if (map.width === width && map.height === height) return map;
    throw faultAt(text, at, `the header says width ${width} and height ${height}, ${butFound(map)}`);
  }
  throw faultAt(text, at, `the file ends in its header. ${HEADER_ADVICE}`);
}

function endOf({ at, cells }: MapRow): number {
  return at + cells.length;
}

function butFound({ width, height }: GridMap): string {
  return `but the map has ${countOf(height, 'row')} of ${countOf(width, 'cell')}. Is it cut short, or the size wrong?`;
}
