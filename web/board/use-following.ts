// The window keeps up with the piece, and in practice with its next moves. It closes in where a move would not show.
import { useEffect, useMemo } from 'preact/hooks';
import { isOnBoard } from '../../src/model/board.js';
import { afterStep } from '../../src/model/run.js';
import { centredOn, CLOSE_CELL, showing } from './camera.js';
import type { Controls } from './controls.js';
import { SMALLEST_GRID_CELL } from './paint-ground.js';

/** `made` counts the moves that the piece has made. */
export function useFollowing(controls: Controls, made: bigint, hasArrived: boolean): void {
  const { store, scene, standing, camera } = controls;
  const { board, view, move, practice } = scene.link;
  // The view that a link brings stands until the piece moves on.
  const progress = `${move} ${practice?.length}`;
  const opened = useMemo(() => ({ progress, keepsView: view !== undefined }), [store.state.framing]);

  useEffect(() => {
    opened.keepsView &&= opened.progress === progress;
    if (opened.keepsView || (made === 0n && !practice)) return;
    const steps = practice && !hasArrived ? scene.piece.rules.map(({ step }) => afterStep(standing, step)) : [];
    const around = steps.filter((square) => isOnBoard(board, square));
    const isTooFar = camera.cell < (practice ? SMALLEST_GRID_CELL : 1);
    const next = showing(isTooFar ? centredOn(camera, standing, CLOSE_CELL) : camera, standing, around);
    if (next !== camera) controls.look(next);
  }, [made, practice === undefined, camera.width]);
}
