// The six chess pieces, as path data for SVG or Path2D, in a box of 100 by 100 with y growing downward.
import type { PieceKind, Side } from '../chess/fen.js';

export interface Outline {
  /** Filled, then stroked. */
  readonly body: string;
  /** Stroked on top, with round ends. */
  readonly detail: string;
}

export const OUTLINE_STROKE = 3;

export const PIECE_COLOURS: Record<Side, { fill: string; edge: string; detail: string }> = {
  white: { fill: '#ffffff', edge: '#1c2430', detail: '#1c2430' },
  black: { fill: '#2a313c', edge: '#11161d', detail: '#dfe3e8' },
};

const BASE = 'M24 88v-5q0-5 5-5h42q5 0 5 5v5Z';

function ball(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0Z`;
}

export const OUTLINES: Record<PieceKind, Outline> = {
  pawn: {
    body: 'M43 44a12 12 0 1 1 14 0l6 3v5h-6.5C57 64 61 72 66 78H34c5-6 9-14 9.5-26H37v-5ZM28 88v-5q0-5 5-5h34q5 0 5 5v5Z',
    detail: 'M37 78h26',
  },
  knight: {
    body:
      'M31 78c0-13 14-18 18-31-4 4-9 5-14 6l-6 6c-2 2-5 2-7 0l-3-2c-2-2-3-4-1-7l11-19c2-4 5-7 9-8l1-12 10 9' +
      `c19 2 27 24 23 58Z${BASE}`,
    detail: `${ball(37, 35, 1)}M23.5 52.5l.5-.5M54 29c8 6 12 20 11 41M33 78h35`,
  },
  bishop: {
    body:
      'M50 20c11 8 17 17 17 26 0 6-3 10-8 13h4v6h-6c1 6 5 10 10 13H33c5-3 9-7 10-13h-6v-6h4c-5-3-8-7-8-13 0-9 6-18 17-26Z' +
      `${ball(50, 15, 5)}${BASE}`,
    detail: 'M56 34l-8 12M43 59h14M34 78h32',
  },
  rook: {
    body: `M28 18h10v8h7v-8h10v8h7v-8h10v16l-8 7 2 29 5 8H29l5-8 2-29-8-7Z${BASE}`,
    detail: 'M39 41h22M37 70h26M32 78h36',
  },
  queen: {
    body:
      'M30 78l3-10-15-34 17 16-1-25 11 22 5-26 5 26 11-22-1 25 17-16-15 34 3 10Z' +
      `${ball(16.5, 30, 4)}${ball(33, 21, 4)}${ball(50, 17, 4)}${ball(67, 21, 4)}${ball(83.5, 30, 4)}${BASE}`,
    detail: 'M36 68h28M33 78h34',
  },
  king: {
    body:
      'M30 78l3-10c-8-7-14-13-14-21 0-7 6-12 13-12 4 0 7 1 10 4 1-5 4-8 8-8s7 3 8 8c3-3 6-4 10-4 7 0 13 5 13 12 0 8-6 14-14 21l3 10Z' +
      `M47 31V21h-6v-6h6V9h6v6h6v6h-6v10Z${BASE}`,
    detail: 'M42.5 42c1 7 4 13 7.5 19 3.5-6 6.5-12 7.5-19M36 68h28M33 78h34',
  },
};
