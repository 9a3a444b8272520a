// The moves that are worth trying for a unit with eight directions that cuts no corners, on a map whose open squares all
// cost the same. This is the canonical ordering of jump point search (Harabor and Grastien, 2011).
//
// There, many routes differ only in the order of their moves, and it is enough to try those that go diagonally first.
// So after a diagonal move, a search goes on in that direction or along one of its two parts. After a straight move it
// goes only straight on, unless it has just passed the corner of a wall, which kept it from going diagonally sooner:
//
//     # s d        Coming from p to n, the search goes on to a. The wall # kept it from reaching s and d diagonally
//     p n a        first, so it turns to those too. n is a jump point.
//
// A search jumps over the squares at which it cannot turn, and does not queue them, which is where the time is saved.
import type { UnitCosts } from '../../model/unit-costs.js';
import { NO_CELL } from './frontier.js';

/** A jump pauses after so many squares, so that it does not run far ahead of the search. Only speed rests on it. */
export const LONGEST_JUMP = 64;

/** Directions are differences between cells: 1 or -1 across, and the board's stride or its opposite up. */
export abstract class CanonicalSearch {
  protected readonly costs: UnitCosts;

  constructor(costs: UnitCosts) {
    this.costs = costs;
  }

  /**
   * Goes `ahead` to the next jump point, if there is one before a wall. `sideways` is either direction square to that.
   */
  protected abstract jump(from: number, ahead: number, sideways: number): void;

  /** Takes a diagonal move that is known to be legal. */
  protected abstract moveDiagonally(from: number, to: number): void;

  /**
   * Tries the moves that are worth trying from a cell. The search came to it from `parent`, along a line or a diagonal.
   */
  protected moveOn(cell: number, parent: number): void {
    if (parent === NO_CELL) return this.#leaveStart(cell);
    const { board } = this.costs;
    const [dx, dy] = board.stepBetween(parent, cell);
    const across = Math.sign(dx);
    const up = Math.sign(dy) * board.stride;
    if (dy === 0) return this.#goOnStraight(cell, across, board.stride);
    if (dx === 0) return this.#goOnStraight(cell, up, 1);
    this.jump(cell, across, board.stride);
    this.jump(cell, up, 1);
    this.#tryDiagonal(cell, across, up);
  }

  #leaveStart(cell: number): void {
    const { stride } = this.costs.board;
    for (const sign of [1, -1]) {
      this.jump(cell, sign, stride);
      this.jump(cell, sign * stride, 1);
      this.#tryDiagonal(cell, sign, stride);
      this.#tryDiagonal(cell, sign, -stride);
    }
  }

  #goOnStraight(cell: number, ahead: number, sideways: number): void {
    this.jump(cell, ahead, sideways);
    this.#turnAtCorner(cell, ahead, sideways);
    this.#turnAtCorner(cell, ahead, -sideways);
  }

  #turnAtCorner(cell: number, ahead: number, side: number): void {
    const hasPassedWall = !this.costs.isOpen(cell - ahead + side);
    if (!hasPassedWall) return;
    this.jump(cell, side, ahead);
    this.#tryDiagonal(cell, ahead, side);
  }

  #tryDiagonal(from: number, one: number, other: number): void {
    const { costs } = this;
    const to = from + one + other;
    const cutsNoCorner = costs.isOpen(from + one) && costs.isOpen(from + other);
    if (cutsNoCorner && costs.isOpen(to)) this.moveDiagonally(from, to);
  }
}
