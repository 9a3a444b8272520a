// With --fen the obstacles depend on the question: its start is the knight that moves, and its targets may be captured.
import { readFen, type ChessPiece } from '../chess/fen.js';
import { blockedSquares, findKnight, holdsEnemy, viewOf, type KnightView } from '../chess/position.js';
import { warningsOf } from '../chess/warnings.js';
import type { Point } from '../model/square.js';
import type { Options } from '../notation/options.js';
import { note } from './output.js';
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

  return {
    markedStart: () => findKnight(position).square,
    sceneFor(from, targets) {
      const view = viewFrom(from);
      const captures = targets.filter((target) => holdsEnemy(view, target));
      const key = [from, ...captures].join(' ');
      for (const warning of scenes.has(key) ? [] : warningsOf(view, captures)) {
        if (!warned.has(warning)) note(`warning: ${warning}`);
        warned.add(warning);
      }
      const scene = scenes.get(key) ?? {
        ...sceneWith(blockedSquares(view, safe, captures)),
        pieces: view.pieces,
        attacked: safe ? view.attacked : [],
      };
      scenes.set(key, scene);
      return scene;
    },
  };
}
