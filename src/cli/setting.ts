// Turns the shared options into a solver and a way to spell squares.
import { CHESSBOARD, type Board } from '../model/board.js';
import type { Scenery } from '../draw/picture.js';
import { Pathfinder } from '../methods/pathfinder.js';
import { badOption } from '../model/errors.js';
import { formatBoard, impliedBoard, parseBoard } from '../notation/board.js';
import { parseBudget } from '../notation/integer.js';
import type { GridMap } from '../notation/map-rows.js';
import { parsePiece, parseSteps } from '../notation/piece.js';
import { Spelling } from '../notation/spelling.js';
import type { WrittenSquare } from '../notation/squares.js';
import { readPiece, type PieceOption } from '../model/piece.js';
import { solverOf, type Solver } from '../api/solver.js';
import type { Point } from '../model/square.js';
import { readProblem } from '../model/problem.js';
import { blaming, readBlocks, readMapFile } from './obstacle-options.js';

export interface SettingOptions {
  readonly board?: string;
  readonly piece?: string;
  readonly steps?: readonly string[];
  readonly block?: readonly string[];
  readonly blockFile?: readonly string[];
  readonly map?: string;
  readonly fen?: string;
  readonly safe?: boolean;
  readonly oneBased?: boolean;
  readonly maxVisited?: string;
  readonly json?: boolean;
}

/** The board as one question finds it. */
export interface Scene extends Scenery {
  readonly solver: Solver;
}

export interface Setting {
  readonly board: Board;
  readonly spelling: Spelling;
  readonly oneBased: boolean;
  /** Whether this is the knight on a board without obstacles. */
  readonly isOpenKnight: boolean;
  /** The start that a map marks, or the knight to move in a chess position. Throws if that knight is in doubt. */
  markedStart(): Point | undefined;
  readonly markedTargets: readonly Point[];
  /** The same for all questions, except in a chess position: there `from` is lifted, and `targets` may be captured. */
  sceneFor(from: Point, targets: readonly Point[]): Scene;
  place(written: WrittenSquare): Point;
  json(square: Point): [string, string];
}

/** `sample` holds squares that the user gave: names mean the 8x8 board, and coordinates the infinite one. */
export async function openSetting(options: SettingOptions, sample: readonly WrittenSquare[]): Promise<Setting> {
  const { fen, safe = false, oneBased = false } = options;
  const piece = pieceOf(options);
  if (safe && fen === undefined) {
    throw badOption('--safe keeps off the attacks in a chess position. Give one with --fen.');
  }
  if (fen !== undefined && !readPiece(piece).isKnight) {
    throw badOption('With --fen the piece that moves is a knight. Leave out --piece and --steps, or use --map.');
  }
  checkStandardInput(options);
  const maxVisited = options.maxVisited === undefined ? undefined : parseBudget(options.maxVisited, '--max-visited');

  const map = options.map === undefined ? undefined : await readMapFile(options.map);
  const blocks = await readBlocks(options.block, options.blockFile);
  // Blocked squares in coordinates suit any board, so only those with names have a say.
  const namedBlock = blocks.flatMap(({ squares }) => squares.find(({ named }) => named) ?? []);
  const board = boardOf(options, map, [...sample, ...namedBlock]);
  const spelling = new Spelling(sample[0]?.named ?? fen !== undefined, oneBased);
  const place = (written: WrittenSquare): Point => spelling.place(board, written);
  const blocked = blocks.flatMap(({ source, squares }) => blaming(source, () => squares.map(place)));
  if (map) for (const [x, y] of blocked) map.blocked[Number(y) * map.width + Number(x)] = 1;

  function sceneWith(obstacles: readonly Point[] | Uint8Array): Scene {
    const problem = readProblem({ board, piece, blocked: obstacles, maxVisited });
    return { problem, solver: solverOf(new Pathfinder(problem), (point) => spelling.square(point)) };
  }

  const common = { board, spelling, oneBased, place, json: (square: Point) => spelling.coordinates(square) };
  if (fen !== undefined) {
    const { chessScenes } = await import('./chess-scenes.js');
    const scenes = chessScenes(fen, safe, (taken) => sceneWith([...taken, ...blocked]));
    return { ...common, ...scenes, isOpenKnight: false, markedTargets: [] };
  }
  const scene = sceneWith(map?.blocked ?? blocked);
  const isOpenKnight = scene.problem.piece.isKnight && !scene.problem.obstacles;
  const start = map?.start;
  return {
    ...common,
    isOpenKnight,
    markedStart: () => start,
    markedTargets: map?.targets ?? [],
    sceneFor: () => scene,
  };
}

/** `others` are further files that the command reads. */
export function checkStandardInput({ map, blockFile = [] }: SettingOptions, ...others: string[]): void {
  if ([map, ...blockFile, ...others].filter((path) => path === '-').length > 1) {
    throw badOption('Standard input can be read only once. Put the map, the blocked squares or the rows in a file.');
  }
}

function pieceOf({ piece, steps }: SettingOptions): PieceOption | undefined {
  if (steps) return parseSteps(steps.join(' '));
  return piece === undefined ? undefined : parsePiece(piece);
}

function boardOf(options: SettingOptions, map: GridMap | undefined, sample: readonly WrittenSquare[]): Board {
  const stated = options.board === undefined ? undefined : parseBoard(options.board);
  if (!map && options.fen === undefined) return stated ?? impliedBoard(sample, '--board');
  const board: Board = map ? [BigInt(map.width), BigInt(map.height)] : CHESSBOARD;
  if (!stated || formatBoard(stated) === formatBoard(board)) return board;
  throw badOption(`${map ? '--map' : '--fen'} sets the board to ${formatBoard(board)}. Leave out --board.`);
}
