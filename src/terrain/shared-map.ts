import type { Rectangle } from '../model/board.js';
import { paddedFor, type CostMap } from '../model/cost-map.js';
import type { Piece } from '../model/piece.js';
import type { Square } from '../model/square.js';
import type { SavedTerrain } from './types.js';

/** The one map that all the units of a terrain look at. */
export class SharedMap {
  readonly rectangle: Rectangle;
  /** The map is padded for the longest step of any unit, so it is replaced when a unit with a longer step arrives. */
  current: CostMap;

  constructor(rectangle: Rectangle, map: CostMap) {
    this.rectangle = rectangle;
    this.current = map;
  }

  makeRoomFor(piece: Piece): void {
    const board = paddedFor(this.rectangle, piece, this.current.board);
    if (board.size > this.current.board.size) this.current = this.current.laidOutOn(board);
  }

  save(): SavedTerrain {
    const { board, costs, free } = this.current;
    const rows: number[][] = [];
    for (let y = 0; y < board.height; y++) {
      rows.push(Array.from(costs.subarray(board.cellOf(0, y), board.cellOf(board.width, y))));
    }
    const blocked: Square[] = [];
    for (const cell of board.cells()) if (free[cell] === 0) blocked.push(board.squareAt(cell));
    return { board: [board.width, board.height], costs: rows, blocked };
  }
}
