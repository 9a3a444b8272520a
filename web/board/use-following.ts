// The window keeps up with the piece, and in practice with its next moves. It zooms in where a move would not show.
import { useEffect, useMemo } from 'preact/hooks';
import { isOnBoard } from '../../src/model/board.js';
import { afterStep } from '../../src/model/run.js';
import { centredOn, CLOSE_CELL, showing } from './camera.js';
import type { Controls } from './controls.js';
import { SMALLEST_GRID_CELL } from './surface.js';

export function useFollowing(controls: Controls, movesMade: bigint, hasArrived: boolean): void {
  const { store, scene, standing, camera } = controls;
  const { board, view, move, practice } = scene.link;
  // The view that a link brings stands until the piece moves on.
  const progress = `${move} ${practice?.length}`;
  const opened = useMemo(() => ({ progress, keepsView: view !== undefined }), [store.state.framing]);

  useEffect(() => {
    if (opened.progress !== progress) opened.keepsView = false;
    const isUnderWay = movesMade > 0n || practice !== undefined;
    if (opened.keepsView || !isUnderWay) return;
    const landings = practice && !hasArrived ? scene.piece.rules.map(({ step }) => afterStep(standing, step)) : [];
    const around = landings.filter((square) => isOnBoard(board, square));
    // To click a move the user must see the grid. To watch one, a pixel a square will do.
    const smallestCell = practice ? SMALLEST_GRID_CELL : 1;
    const closeEnough = camera.cell < smallestCell ? centredOn(camera, standing, CLOSE_CELL) : camera;
    const next = showing(closeEnough, standing, around);
    if (next !== camera) controls.look(next);
  }, [movesMade, practice === undefined, camera.width]);
}
