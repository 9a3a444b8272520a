// The camera follows the question until the user takes hold of it.
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Route } from '../../src/index.js';
import type { Link } from '../../src/notation/link.js';
import { samePoint, type Point } from '../../src/model/square.js';
import type { Store } from '../state/store.js';
import { cameraOf, confined, fitted, viewOf, type Camera, type Size } from './camera.js';

export interface CameraHandle {
  readonly current: Camera;
  /** Moves the camera, and notes that in the link. */
  look(camera: Camera): void;
  /** Keeps the camera still while the question changes, until the board is framed afresh. */
  hold(): void;
}

/** The view is written into the link once the camera has been still for this long. */
const NOTE_AFTER_MS = 250;

/** With `focus`, that square is framed in place of the route. */
export function useCamera(store: Store, size: Size, route: Route<bigint> | undefined, focus?: Point): CameraHandle {
  const { link, framing } = store.state;
  const { board, view } = link;
  const held = useRef<{ framing: number; camera: Camera } | undefined>(undefined);
  const noteTimer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const [, redraw] = useState<Camera>();
  const automatic = useMemo(() => {
    if (view) return confined(cameraOf(size, view), board);
    return fitted(size, board, focus ? [focus] : landmarks(link, route));
  }, [link, route, focus, size.width, size.height]);
  const handle = {
    get current(): Camera {
      return held.current?.framing === framing ? confined({ ...held.current.camera, ...size }, board) : automatic;
    },
    hold(): void {
      held.current = { framing, camera: handle.current };
    },
    look(camera: Camera): void {
      held.current = { framing, camera: confined(camera, board) };
      redraw(camera);
      const seen = viewOf(held.current.camera);
      clearTimeout(noteTimer.current);
      noteTimer.current = setTimeout(() => {
        if (store.state.framing === framing) store.noteView(seen);
      }, NOTE_AFTER_MS);
    },
  };
  return handle;
}

/**
 * The squares to fit in the window: the ends, and the turns of their route.
 * In practice the turns would give the route away.
 */
function landmarks({ from, to, practice }: Link, route: Route<bigint> | undefined): Point[] {
  const joinsEnds = route !== undefined && samePoint(route.from, from) && samePoint(route.to, to);
  if (!joinsEnds || practice) return [from, to];
  const squares = [from];
  let movesMade = 0n;
  for (const { steps, times } of route.legs) {
    movesMade += times * BigInt(steps.length);
    squares.push(route.squareAt(movesMade) as Point);
  }
  return squares;
}
