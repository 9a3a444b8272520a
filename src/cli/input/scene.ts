import type { Solver } from '../../api/solver.js';
import type { Capture, Scenery } from '../../draw/picture.js';
import type { Point } from '../../model/square.js';

/** The board as one question finds it. */
export interface Scene extends Scenery {
  readonly solver: Solver;
  /** Why a chess position keeps the knight off an end of the question, in words that follow the square's name. */
  whyBlocked?(end: Point): string | undefined;
  /** In a chess position, the fewest moves that take each enemy piece while all the others stand. */
  findCaptures?(): Capture[];
}

export interface Scenes {
  /** The start that a map marks, or the knight to move in a chess position. Throws if that knight is in doubt. */
  markedStart(): Point | undefined;
  /**
   * All questions share one scene, except in a chess position. There the knight on `from` is lifted off the board, and
   * enemy pieces on `targets` may be captured.
   */
  sceneFor(from: Point, targets: readonly Point[]): Scene;
}
