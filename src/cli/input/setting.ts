// Turns the shared options into a solver and a way to spell squares.
import { describeBoard, type Board } from '../../model/board.js';
import { badOption } from '../../model/errors.js';
import { formatBoard } from '../../notation/board.js';
import type { GridMap } from '../../notation/map-rows.js';
import type { Legend } from '../../notation/legend.js';
import { boardOf, readOptions, withSource, type Flags, type Options } from '../../notation/options.js';
import { Spelling } from '../../notation/spelling.js';
import type { WrittenSquare } from '../../notation/squares.js';
import { solverOf } from '../../api/solver.js';
import type { Point } from '../../model/square.js';
import type { WrittenPiece } from '../../notation/piece.js';
import { isOpenKnight, readProblem } from '../../model/problem.js';
import { terminalProgress } from '../print/progress.js';
import type { Scene, Scenes } from './scene.js';

/** Room for 8192x8192 cells of four bytes each, as in a quoted CSV. */
const MOST_MAP_BYTES = 300_000_000;

/** The squares that one option or file blocks. `source` names it in messages. */
interface BlockedList {
  readonly source: string;
  readonly squares: readonly WrittenSquare[];
}

/** What the shared options say: the board, the piece, the obstacles, and how squares are written. */
export interface Setting extends Scenes {
  readonly options: Options;
  readonly board: Board;
  readonly spelling: Spelling;
  /** The squares of --block and --block-file. */
  readonly blocked: readonly Point[];
  /** Whether this is the knight on a board without obstacles. */
  readonly isOpenKnight: boolean;
  readonly markedTargets: readonly Point[];
  /** The cost of landing on each square, indexed like a mask, if the map's legend gives costs. */
  readonly costs: Uint16Array | undefined;
  /** The square that the user means. Throws if it is off the board. */
  place(written: WrittenSquare): Point;
  /** A square's coordinates, as JSON answers write them. */
  json(square: Point): [string, string];
  /** The setting for a question that has its own board or piece. */
  varied(board?: Board, piece?: WrittenPiece): Setting;
  /** The setting for a question that has blocked squares of its own, or a map that fits the board. */
  withObstacles(blocked: readonly Point[], map?: GridMap): Setting;
}

/** Marks the flags of a command that honours costs. Any other command refuses them. */
export function honouringCosts(flags: Flags): Flags & { readonly honoursCosts: true } {
  return { ...flags, honoursCosts: true };
}

/**
 * `sample` holds squares that the user gave, which show whether names or coordinates are meant. Each reader of files is
 * loaded only when its option is given, which keeps start-up short.
 */
export async function openSetting(flags: Flags, sample: readonly WrittenSquare[]): Promise<Setting> {
  const options = readOptions(flags, '--');
  const { fen, oneBased, rowColumn, maxVisited } = options;
  checkStandardInput(flags);

  const sharedMap = options.map === undefined ? undefined : await readMapFile(options.map, options.legend);
  const blocks = await readBlockedLists(options, flags);
  const sharedBoard = chooseBoard(options, sharedMap, sample, blocks);
  if (sharedMap?.costs) checkCostsAllowed(flags);
  const chess = fen === undefined ? undefined : await import('./chess-scenes.js');
  const usesNames = sample[0]?.named ?? fen !== undefined;

  function settingOn(board: Board, piece: WrittenPiece, map = sharedMap, ownBlocked: readonly Point[] = []): Setting {
    const spelling = new Spelling(usesNames, oneBased, rowColumn ? topRowOf(board) : undefined);
    const place = (written: WrittenSquare): Point => spelling.place(board, written);
    const sharedBlocked = blocks.flatMap(({ source, squares }) => withSource(source, () => squares.map(place)));
    const blocked = sharedBlocked.concat(ownBlocked);

    function sceneWith(obstacles: readonly Point[] | Uint8Array): Scene {
      const problem = readProblem({ board, piece, blocked: obstacles, maxVisited });
      const show = (point: Point): string => spelling.square(point);
      return { problem, solver: solverOf(problem, { show, progress: terminalProgress() }) };
    }

    const common = {
      options: { ...options, piece },
      board,
      spelling,
      blocked,
      place,
      costs: map?.costs,
      markedTargets: map?.targets ?? [],
      json: (square: Point) => spelling.coordinates(square),
      varied: (otherBoard = board, otherPiece = piece) => settingOn(otherBoard, otherPiece),
      withObstacles: (squares: readonly Point[], ownMap?: GridMap) => settingOn(board, piece, ownMap, squares),
    };
    if (chess && fen !== undefined) {
      const scenes = chess.chessScenes(fen, options, (taken) => sceneWith([...taken, ...blocked]));
      return { ...common, ...scenes, isOpenKnight: false };
    }
    const scene = sceneWith(map ? maskWith(map, blocked) : blocked);
    return {
      ...common,
      isOpenKnight: isOpenKnight(scene.problem),
      markedStart: () => map?.start,
      sceneFor: () => scene,
    };
  }

  return settingOn(sharedBoard, pieceOf(options));
}

async function readBlockedLists({ block = [], blockFile = [] }: Options, flags: Flags): Promise<BlockedList[]> {
  const lists: BlockedList[] = [{ source: '--block', squares: block }];
  for (const source of blockFile) {
    const { readSquareFile } = await import('../rows/square-file.js');
    lists.push({ source, squares: await readSquareFile(source, flags) });
  }
  return lists;
}

function chooseBoard(
  options: Options,
  map: GridMap | undefined,
  sample: readonly WrittenSquare[],
  blocks: readonly BlockedList[],
): Board {
  if (!map) {
    // Blocked squares in coordinates suit any board, so only those with names have a say.
    const namedBlocks = blocks.flatMap(({ squares }) => squares.find(({ named }) => named) ?? []);
    return boardOf(options, [...sample, ...namedBlocks], '--');
  }
  const board: Board = [BigInt(map.width), BigInt(map.height)];
  if (options.board && formatBoard(options.board) !== formatBoard(board)) {
    throw badOption(`--map sets the board to ${formatBoard(board)}. Leave out --board.`);
  }
  return board;
}

function checkCostsAllowed(flags: Flags): void {
  if (!('honoursCosts' in flags)) {
    throw badOption(
      'The legend gives costs, which only cost, route and field honour. To count moves, write free for each cost.',
    );
  }
  if (flags.maxVisited !== undefined) {
    throw badOption('A search with costs has no budget, so --max-visited would be ignored. Leave it out.');
  }
}

/** Under --row-column, steps are written as rows down and columns right, and here they are turned into x and y. */
function pieceOf({ piece, rowColumn }: Options): WrittenPiece {
  const hasSteps = typeof piece === 'object' && 'steps' in piece;
  if (!rowColumn || !hasSteps) return piece;
  return { steps: piece.steps.map(([down, right]) => [right, -down]) };
}

function maskWith({ width, blocked: mask }: GridMap, blocked: readonly Point[]): Uint8Array {
  const all = blocked.length > 0 ? mask.slice() : mask;
  for (const [x, y] of blocked) all[Number(y) * width + Number(x)] = 1;
  return all;
}

function topRowOf(board: Board): bigint {
  if (typeof board !== 'string') return board[1] - 1n;
  if (board === 'infinite') return 0n;
  throw badOption(
    `--row-column counts from the top row, and ${describeBoard(board)} has none. Leave it out, or give a size.`,
  );
}

/** `others` are further files that the command reads. */
export function checkStandardInput({ map, pgn, blockFile = [] }: Flags, ...others: string[]): void {
  if ([map, pgn, ...blockFile, ...others].filter((path) => path === '-').length > 1) {
    throw badOption(
      'Standard input can be read only once. Put the map, the game, the blocked squares or the rows in a file.',
    );
  }
}

async function readMapFile(path: string, legend?: Legend): Promise<GridMap> {
  const { readText } = await import('./read-text.js');
  const { parseMap } = await import('../../notation/map.js');
  const { mapSizeCheck } = await import('../../notation/map-size.js');
  const source = path === '-' ? '--map' : path;
  const check = mapSizeCheck();
  const text = await readText(path, MOST_MAP_BYTES, (chunk) => withSource(source, () => check(chunk)));
  return withSource(source, () => parseMap(text, legend));
}
