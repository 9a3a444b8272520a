// Which squares a chess position blocks for one question. That depends on the targets, since an enemy piece on a target
// may be captured. The library, the command and the explorer all work it out here.
import { samePoint, type Point } from '../model/square.js';
import { holdsEnemy, pieceOn, type KnightView } from './position.js';

export interface ChessScene extends KnightView {
  /** The targets on which an enemy piece stands. The knight may take those on arrival. */
  readonly captures: readonly Point[];
  /** Where the knight may not land. With `safe`, that includes a capture which another piece defends. */
  readonly blocked: readonly Point[];
}

export function chessSceneOf(view: KnightView, safe: boolean, targets: readonly Point[]): ChessScene {
  const captures = targets.filter((target) => holdsEnemy(view, target));
  const vacated = [view.knight.square, ...captures];
  const occupied = view.pieces.map(({ square }) => square).filter((square) => !isAmong(vacated, square));
  return { ...view, captures, blocked: safe ? [...occupied, ...view.attacked] : occupied };
}

export interface Obstruction {
  /** The words that follow the square's name, such as `holds a white pawn`. */
  readonly words: string;
  /** Whether the square would be free if the knight did not have to be safe. */
  readonly isUnsafe: boolean;
}

/** Why the position keeps the knight off a square. Undefined if the knight may land there. */
export function obstructionOn(scene: ChessScene, square: Point): Obstruction | undefined {
  if (!isAmong(scene.blocked, square)) return undefined;
  const piece = pieceOn(scene.pieces, square);
  if (piece && !isAmong(scene.captures, square)) {
    return { words: `holds a ${piece.side} ${piece.kind}`, isUnsafe: false };
  }
  if (scene.trades) return { words: 'would lose material', isUnsafe: true };
  return { words: piece ? 'is defended' : 'is attacked', isUnsafe: true };
}

function isAmong(squares: readonly Point[], square: Point): boolean {
  return squares.some((each) => samePoint(each, square));
}
