// The square that the keyboard has chosen, or else the one that is under the pointer now.
import { useReducer, useRef, useState } from 'preact/hooks';
import type { Spot } from '../../src/draw/svg/markup.js';
import type { Point } from '../../src/model/square.js';
import { nearestInView, type Camera } from './camera.js';

export interface Cursor {
  readonly square: Point | undefined;
  /** Whether the keyboard chose the square. */
  readonly isKeyed: boolean;
  /** Puts the cursor under the pointer. */
  hover(spot: Spot | undefined): void;
  /** Puts the keyboard's cursor on a square. */
  point(square: Point | undefined): void;
}

/** The edge of the window pushes the keyboard's cursor along, so that it never acts on a square out of sight. */
export function useCursor(camera: Camera, squareAt: (spot: Spot) => Point): Cursor {
  const [keyed, point] = useState<Point>();
  // The spot is kept and not its square, since the board may move under a pointer that is still.
  const spot = useRef<Spot | undefined>(undefined);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const square = keyed ? nearestInView(camera, keyed) : spot.current && squareAt(spot.current);
  return {
    square,
    isKeyed: keyed !== undefined,
    point,
    hover(next) {
      spot.current = next;
      if (next) point(undefined);
      const nextSquare = next && squareAt(next);
      if (String(nextSquare) !== String(square)) redraw(undefined);
    },
  };
}
