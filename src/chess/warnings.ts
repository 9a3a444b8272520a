// Warns where an answer is right for pieces that stand still, but could not be played in a game. The command and the
// explorer give the same warnings.
import { opponentOf } from './fen.js';
import { describePiece, pieceOn } from './position.js';
import type { ChessScene } from './scene.js';

/** One sentence for each warning. */
export function warningsOf({ knight, pieces, pinnedBy, checkedBy, checksBy, trades, captures }: ChessScene): string[] {
  const warnings: string[] = [];
  if (checkedBy.length > 0) {
    const check = `${knight.side} is in check from ${checkedBy.map(describePiece).join(' and ')}`;
    warnings.push(`${check}, so in a game the first move would have to end the check.`);
  }
  if (pinnedBy) {
    const pin = `${describePiece(knight)} is pinned to its king by ${describePiece(pinnedBy)}`;
    warnings.push(`${pin}, so in a game it could not move yet.`);
  }
  if (trades && checksBy.length > 0) {
    const check = `${opponentOf(knight.side)} is in check from ${checksBy.map(describePiece).join(' and ')}`;
    warnings.push(
      `once the knight has moved, ${check}, so only captures that end the check count. In a game that lasts for one move.`,
    );
  }
  for (const target of captures) {
    const piece = pieceOn(pieces, target);
    if (piece?.kind === 'king') {
      warnings.push(`the target is ${describePiece(piece)}, which in a game is never captured.`);
    }
  }
  return warnings;
}

/** The warnings as a paragraph. Undefined if there is none. */
export function describeWarnings(scene: ChessScene): string | undefined {
  const sentences = warningsOf(scene).map((warning) => warning[0].toUpperCase() + warning.slice(1));
  return sentences.length > 0 ? sentences.join(' ') : undefined;
}
