// What the page says under Why, where no certificate covers the question.
import { nameOf, type PageScene } from '../state/scene.js';
import type { Hindrance } from './hindrances.js';

export interface Explanation {
  readonly text: string;
  /** The stopped moves that the text names, for the board to mark. */
  readonly hindrances?: readonly Hindrance[];
}

export function describeHindrance(scene: PageScene, { from, to, obstacle, isOnLeg }: Hindrance): string {
  const move = `the move from ${nameOf(scene, from)} to ${nameOf(scene, to)}`;
  return `${nameOf(scene, obstacle)} ${isOnLeg ? 'blocks the leg' : 'is in the way'} of ${move}`;
}
