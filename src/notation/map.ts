// Maps as text: plain grids with an optional size line, and the .map files of the Moving AI benchmarks.
import { quote } from '../model/errors.js';
import { countOf } from './count.js';
import { parseLegend, type Legend } from './legend.js';
import { countCells, faultAt, readGrid, rowsFrom, type GridMap, type MapRow } from './map-rows.js';

export const USUAL_LEGEND = parseLegend('.0=free #*@Xx1=blocked KSks=start THEthe=target');

/** Ground, swamp and a warehouse's endpoints can be walked on. Out of bounds, trees and water cannot. */
const MOVING_AI = parseLegend('.GSEgse=free @OTWotw=blocked');

const SIZE_LINE = /^([1-9]\d{0,9})(?:(?:[\s,;"]+|\s*[x×]\s*)([1-9]\d{0,9}))?[\s,;"]*$/i;

export function parseMap(text: string, legend?: Legend): GridMap {
  const [first, second] = rowsFrom(text, 0);
  if (first && /^(?:type|height|width)\s/i.test(first.cells)) return readMovingAi(text, legend ?? MOVING_AI);
  const sides = second && sizeOn(text, first, second, legend ?? USUAL_LEGEND);
  if (!sides) return readGrid(text, 0, legend ?? USUAL_LEGEND);

  // The rows give the shape, so it does not matter whether the line has width and height, or rows and columns.
  const map = readGrid(text, endOf(first), legend ?? USUAL_LEGEND);
  if (String([map.width, map.height].sort()) === String(sides.toSorted())) return map;
  throw faultAt(text, first.at, `the size line says ${sides.join('x')}, ${butFound(map)}`);
}

/**
 * The sides on a size line, or undefined for a row. `10` and `1 1` can be either. A row is as long as the next one,
 * and a size has that length as a side. A lone `1` does both, and is a row, as it moves no other square.
 */
function sizeOn(text: string, line: MapRow, next: MapRow, legend: Legend): number[] | undefined {
  const match = SIZE_LINE.exec(line.cells);
  if (!match) return undefined;
  const sides = [Number(match[1]), Number(match[2] ?? match[1])];
  if (
    !line.cells
      .replace(/[\s,;"]/g, '')
      .split('')
      .every((character) => legend.has(character))
  ) {
    return sides;
  }
  const width = countCells(next);
  if (countCells(line) !== width) return sides.includes(width) ? sides : undefined;
  if (width === 1 || !sides.includes(width)) return undefined;
  let height = 0;
  for (const rows = rowsFrom(text, endOf(line)); !rows.next().done;) height++;
  if (String([width, height].sort()) !== String(sides.toSorted())) return undefined;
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
    const side = /^(height|width)\s+(\d{1,10})$/.exec(line);
    if (side && !stated.has(side[1])) stated.set(side[1], Number(side[2]));
    else if (line === 'map' && stated.size === 2) {
      const map = readGrid(text, endOf(row), legend);
      const [width, height] = [stated.get('width'), stated.get('height')];
      if (map.width === width && map.height === height) return map;
      throw faultAt(text, at, `the header says width ${width} and height ${height}, ${butFound(map)}`);
    } else if (!/^type\s/.test(line)) throw faultAt(text, at, `${quote(row.cells)} is out of place. ${HEADER}`);
  }
  throw faultAt(text, at, `the file ends in its header. ${HEADER}`);
}

const HEADER = 'A Moving AI map starts with the lines "type octile", "height H", "width W" and "map".';

function endOf({ at, cells }: MapRow): number {
  return at + cells.length;
}

function butFound({ width, height }: GridMap): string {
  return `but the map has ${countOf(height, 'row')} of ${countOf(width, 'cell')}. Is it cut short, or the size wrong?`;
}
