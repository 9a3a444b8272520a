// The camera follows the question until the user takes hold of it.
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Route } from '../../src/index.js';
import type { Link } from '../../src/notation/link.js';
import { samePoint, type Point } from '../../src/model/square.js';
import type { Store } from '../state/store.js';
import { cameraOf, confined, fitted, viewOf, type Camera, type Size } from './camera.js';

export interface CameraHandle {
  readonly current: Camera;
  look(camera: Camera): void;
  hold(): void;
}

const NOTE_AFTER_MS = 250;

/** With `focus`, that square is framed in place of the route. */
export function useCamera(store: Store, size: Size, route: Route<bigint> | undefined, focus?: Point): CameraHandle {
  const { link, framing } = store.state;
  const { board, view } = link;
  const held = useRef<{ framing: number; camera: Camera } | undefined>(undefined);
  const noting = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const [, redraw] = useState<Camera>();
  const free = useMemo(
    () =>
      view ? confined(cameraOf(size, view), board) : fitted(size, board, focus ? [focus] : landmarks(link, route)),
    [link, route, focus, size.width, size.height],
  );
  const handle = {
    get current(): Camera {
      return held.current?.framing === framing ? confined({ ...held.current.camera, ...size }, board) : free;
    },
    hold(): void {
      held.current = { framing, camera: handle.current };
    },
    look(camera: Camera): void {
      held.current = { framing, camera: confined(camera, board) };
      redraw(camera);
      const seen = viewOf(held.current.camera);
      clearTimeout(noting.current);
      noting.current = setTimeout(() => store.state.framing === framing && store.noteView(seen), NOTE_AFTER_MS);
    },
  };
  return handle;
}

/** The ends, and the turns of their route. In practice those would give it away. */
function landmarks({ from, to, practice }: Link, route: Route<bigint> | undefined): Point[] {
  if (!route || practice || !samePoint(route.from, from) || !samePoint(route.to, to)) return [from, to];
  let made = 0n;
  return [
    from,
    ...route.legs.map(({ steps, times }) => route.squareAt((made += times * BigInt(steps.length))) as Point),
  ];
}
