// Turns the shared options into a solver and a way to spell squares.
import type { Board } from '../model/board.js';
import { badOption } from '../model/errors.js';
import { formatBoard } from '../notation/board.js';
import type { GridMap } from '../notation/map-rows.js';
import { boardOf, readOptions, withSource, type Flags, type Options } from '../notation/options.js';
import { Spelling } from '../notation/spelling.js';
import type { WrittenSquare } from '../notation/squares.js';
import { solverOf } from '../api/solver.js';
import type { Point } from '../model/square.js';
import { readProblem } from '../model/problem.js';
import type { Scene, Scenes } from './scene.js';

/** Room for 8192x8192 cells of four bytes each, as in a quoted CSV. */
const MOST_MAP_BYTES = 300_000_000;

export interface Setting extends Scenes {
  readonly options: Options;
  readonly board: Board;
  readonly spelling: Spelling;
  /** The squares of --block and --block-file. */
  readonly blocked: readonly Point[];
  /** Whether this is the knight on a board without obstacles. */
  readonly isOpenKnight: boolean;
  readonly markedTargets: readonly Point[];
  place(written: WrittenSquare): Point;
  json(square: Point): [string, string];
}

/** `sample` holds squares that the user gave. Each reader of files is loaded only when its option is given. */
export async function openSetting(flags: Flags, sample: readonly WrittenSquare[]): Promise<Setting> {
  const options = readOptions(flags, '--');
  const { piece, fen, safe, oneBased, maxVisited } = options;
  checkStandardInput(flags);

  const map = options.map === undefined ? undefined : await readMapFile(options.map);
  const blocks = [{ source: '--block', squares: options.block ?? [] }];
  for (const source of options.blockFile ?? []) {
    const { readSquareFile } = await import('./rows/square-file.js');
    blocks.push({ source, squares: await readSquareFile(source, (map ?? fen) !== undefined) });
  }
  // Blocked squares in coordinates suit any board, so only those with names have a say.
  const namedBlock = blocks.flatMap(({ squares }) => squares.find(({ named }) => named) ?? []);
  const board: Board = map
    ? [BigInt(map.width), BigInt(map.height)]
    : boardOf(options, [...sample, ...namedBlock], '--');
  if (options.board && formatBoard(options.board) !== formatBoard(board)) {
    throw badOption(`--map sets the board to ${formatBoard(board)}. Leave out --board.`);
  }
  const spelling = new Spelling(sample[0]?.named ?? fen !== undefined, oneBased);
  const place = (written: WrittenSquare): Point => spelling.place(board, written);
  const blocked = blocks.flatMap(({ source, squares }) => withSource(source, () => squares.map(place)));
  if (map) for (const [x, y] of blocked) map.blocked[Number(y) * map.width + Number(x)] = 1;

  function sceneWith(obstacles: readonly Point[] | Uint8Array): Scene {
    const problem = readProblem({ board, piece, blocked: obstacles, maxVisited });
    return { problem, solver: solverOf(problem, (point) => spelling.square(point)) };
  }

  const common = { options, board, spelling, blocked, place, json: (square: Point) => spelling.coordinates(square) };
  if (fen !== undefined) {
    const { chessScenes } = await import('./chess-scenes.js');
    const scenes = chessScenes(fen, safe, (taken) => sceneWith([...taken, ...blocked]));
    return { ...common, ...scenes, isOpenKnight: false, markedTargets: [] };
  }
  const scene = sceneWith(map?.blocked ?? blocked);
  const isOpenKnight = scene.problem.traits.knight && scene.problem.traits.empty;
  return {
    ...common,
    isOpenKnight,
    markedStart: () => map?.start,
    markedTargets: map?.targets ?? [],
    sceneFor: () => scene,
  };
}

/** `others` are further files that the command reads. */
export function checkStandardInput({ map, blockFile = [] }: Flags, ...others: string[]): void {
  if ([map, ...blockFile, ...others].filter((path) => path === '-').length > 1) {
    throw badOption('Standard input can be read only once. Put the map, the blocked squares or the rows in a file.');
  }
}

async function readMapFile(path: string): Promise<GridMap> {
  const { readText } = await import('./read-text.js');
  const { parseMap } = await import('../notation/map.js');
  const { mapSizeCheck } = await import('../notation/map-size.js');
  const source = path === '-' ? '--map' : path;
  const check = mapSizeCheck();
  const text = await readText(path, MOST_MAP_BYTES, (chunk) => withSource(source, () => check(chunk)));
  return withSource(source, () => parseMap(text));
}
