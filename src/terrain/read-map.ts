// Reads the map among the options of createTerrain.
import { gridSides, LARGEST_GRID, readBoard, type Rectangle } from '../model/board.js';
import { CostMap, paddedFor } from '../model/cost-map.js';
import { badOption, overLimit, quote } from '../model/errors.js';
import { readObstacles } from '../model/obstacles.js';
import type { Piece } from '../model/piece.js';
import { faultOf, isCost } from './read-costs.js';
import type { TerrainOptions } from './types.js';

type List = ArrayLike<unknown>;

export function readMap(options: TerrainOptions, piece: Piece): { rectangle: Rectangle; map: CostMap } {
  const given = options.costs;
  if (given !== undefined && !isList(given)) {
    throw badOption(`costs must be an array or a typed array, or a list of rows, not ${quote(given)}.`);
  }
  const rows = given && isList(given[0]) ? readRows(given) : undefined;
  const rectangle = readRectangle(options.board, rows);
  const board = paddedFor(rectangle, piece);
  const { width, height } = board;
  const mask = readObstacles(rectangle, options.blocked)?.mask ?? new Uint8Array(width * height);
  if (given === undefined) return { rectangle, map: new CostMap(board, mask) };

  if (!rows && given.length !== width * height) {
    throw badOption(`costs has ${given.length} entries, and the ${width}x${height} board needs ${width * height}.`);
  }
  const costs = new Uint16Array(width * height);
  for (let y = 0, square = 0; y < height; y++) {
    for (let x = 0; x < width; x++, square++) {
      const cost = rows ? rows[y][x] : given[square];
      if (isCost(cost)) {
        costs[square] = cost;
      } else if (cost === Infinity) {
        // The square is blocked, and has the default cost if it is freed later.
        costs[square] = 1;
        mask[square] = 1;
      } else {
        const entry = rows ? `costs[${y}][${x}]` : `costs[${square}]`;
        throw badOption(`${entry}, for [${x}, ${y}], ${faultOf(cost)}`);
      }
    }
  }
  return { rectangle, map: new CostMap(board, mask, costs) };
}

function isList(value: unknown): value is List {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

function readRows(list: List): List[] {
  const width = (list[0] as List).length;
  return Array.from(list, (row, y) => {
    if (!isList(row)) throw badOption(`costs[${y}] must be a row of costs, as costs[0] is, not ${quote(row)}.`);
    if (row.length === width) return row;
    throw badOption(`The rows of costs differ in length: costs[${y}] has ${row.length}, and costs[0] has ${width}.`);
  });
}

function readRectangle(option: unknown, rows: List[] | undefined): Rectangle {
  const sidesOfRows = rows && [rows[0].length, rows.length];
  const sides = option ?? sidesOfRows;
  if (sides === undefined) throw badOption('A terrain needs a board, [width, height], or costs as rows.');
  if (!Array.isArray(sides) || sides.length !== 2) {
    throw badOption(`A terrain's board must be [width, height], not ${quote(sides)}.`);
  }
  const rectangle = readBoard(sides) as Rectangle;
  const rowsDisagree = sidesOfRows !== undefined && String(sidesOfRows) !== String(rectangle);
  if (rowsDisagree) {
    const [width, height] = sidesOfRows;
    throw badOption(
      `costs has ${height} rows of ${width}, so the board is [${width}, ${height}], not ${quote(sides)}.`,
    );
  }
  if (gridSides(rectangle)) return rectangle;
  throw overLimit(`A terrain is limited to about ${LARGEST_GRID} squares, and ${quote(sides)} has more.`);
}
