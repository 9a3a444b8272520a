// With --fen the obstacles depend on the question: its start is the knight that moves, and its targets may be captured.
import { readFen, type ChessPiece } from '../../chess/fen.js';
import { findKnight, viewOf, type KnightView } from '../../chess/position.js';
import { chessSceneOf, obstructionOn, type ChessScene } from '../../chess/scene.js';
import { warningsOf } from '../../chess/warnings.js';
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
  const warned = new Set<string>();

  function viewFrom(square: Point): KnightView {
    const knight = findKnight(position, square);
    const known = views.get(knight);
    if (known) return known;
    const view = viewOf(position, knight, trades);
    views.set(knight, view);
    return view;
  }

  function newScene(chess: ChessScene): Scene {
    for (const warning of warningsOf(chess)) {
      if (!warned.has(warning)) note(`warning: ${warning}`);
      warned.add(warning);
    }
    return {
      ...sceneWith(chess.blocked),
      pieces: chess.pieces,
      attacked: safe ? chess.attacked : [],
      whyBlocked: (square) => whyBlocked(chess, square),
    };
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

/** Only the ends of a question are asked about, and an enemy on one may be taken. So a piece that is in the way is the knight's own. */
function whyBlocked(chess: ChessScene, end: Point): string | undefined {
  const obstruction = obstructionOn(chess, end);
  if (!obstruction) return undefined;
  const options = chess.trades ? '--safe --trades' : '--safe';
  const cause = obstruction.isUnsafe ? `so ${options} keeps off it` : 'and a side cannot capture its own pieces';
  return `${obstruction.words}, ${cause}`;
}
