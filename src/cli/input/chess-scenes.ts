// With --fen the obstacles depend on the question: its start is the knight that moves, and its targets may be captured.
import { readFen, type ChessPiece } from '../../chess/fen.js';
import { findKnight, viewOf, type KnightView } from '../../chess/position.js';
import { promiseOf } from '../../chess/promise.js';
import { chessSceneOf, obstructionOn, type ChessScene } from '../../chess/scene.js';
import { warningsOf } from '../../chess/warnings.js';
import type { Capture } from '../../draw/picture.js';
import type { Point } from '../../model/square.js';
import type { Options } from '../../notation/options.js';
import { note } from '../print/output.js';
import type { Scene, Scenes } from './scene.js';

export function chessScenes(
  fen: string,
  { safe, trades }: Options,
  sceneWith: (blocked: readonly Point[]) => Scene,
): Scenes {
  const position = readFen(fen);
  // A batch asks about the same few knights and captures again and again.
  const views = new Map<ChessPiece, KnightView>();
  const scenes = new Map<string, Scene>();
  const noted = new Set<string>();

  function noteOnce(text: string): void {
    if (!noted.has(text)) note(text);
    noted.add(text);
  }

  function viewFrom(square: Point): KnightView {
    const knight = findKnight(position, square);
    const known = views.get(knight);
    if (known) return known;
    const view = viewOf(position, knight, trades);
    views.set(knight, view);
    return view;
  }

  function newScene(chess: ChessScene): Scene {
    if (trades) noteOnce(`safe means that the knight ${promiseOf(trades)}. No other threat is seen.`);
    for (const warning of warningsOf(chess)) noteOnce(`warning: ${warning}`);
    return {
      ...sceneWith(chess.blocked),
      pieces: chess.pieces,
      attacked: safe ? chess.attacked : [],
      trades,
      whyBlocked: (square) => whyBlocked(chess, square),
      findCaptures: () => capturesIn(chess),
    };
  }

  /** Each capture is a question of its own, since a route to one piece may not pass over another. */
  function capturesIn(view: KnightView): Capture[] {
    const enemies = view.pieces.filter(({ side }) => side !== view.knight.side);
    return enemies.map((piece) => {
      const { solver } = sceneWith(chessSceneOf(view, safe, [piece.square]).blocked);
      const moves = solver.distance(view.knight.square, piece.square);
      return { piece, moves: moves === undefined ? undefined : Number(moves) };
    });
  }

  return {
    markedStart: () => findKnight(position).square,
    sceneFor(from, targets) {
      const chess = chessSceneOf(viewFrom(from), safe, targets);
      const key = [from, ...chess.captures].join(' ');
      const scene = scenes.get(key) ?? newScene(chess);
      scenes.set(key, scene);
      return scene;
    },
  };
}

/**
 * An enemy piece on an end of the question may be taken.
 * So an end is blocked by an attack, or by the knight's own side.
 */
function whyBlocked(chess: ChessScene, end: Point): string | undefined {
  const obstruction = obstructionOn(chess, end);
  if (!obstruction) return undefined;
  const options = chess.trades ? '--safe --trades' : '--safe';
  const cause = obstruction.isUnsafe ? `so ${options} keeps off it` : 'and a side cannot capture its own pieces';
  return `${obstruction.words}, ${cause}`;
}
