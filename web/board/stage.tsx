// The board with its tools: joins the camera, the heat map, the input and the painting.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isOnBoard } from '../../src/model/board.js';
import type { Spot } from '../../src/draw/svg/markup.js';
import { min } from '../../src/math/bigint.js';
import { readProblem } from '../../src/model/problem.js';
import { isKnight } from '../../src/model/piece.js';
import { samePoint, type Point } from '../../src/model/square.js';
import { Legend } from '../panel/legend.js';
import { Player } from '../panel/player.js';
import { Tools, ViewButtons } from '../panel/tools.js';
import { hindrancesOf } from '../reasons/hindrances.js';
import type { End } from '../state/edits.js';
import { isOpenKnight, movesFrom, type PageScene } from '../state/scene.js';
import { useMode, type Store } from '../state/store.js';
import { describeVisit } from '../tour/words.js';
import type { Patch, Tile } from '../work/heat.js';
import type { PageAnswer } from '../work/use-answer.js';
import { useJob } from '../work/use-job.js';
import { isSmall, spotOf } from './camera.js';
import { endNear, isBrush, squareMeant, zoom, type Controls } from './controls.js';
import { patchFor, visibleHeatOf } from './heat.js';
import { adviceOf, describeSquare, promptOf } from './hints.js';
import { firstCursor, pressKey } from './keys.js';
import { SMALLEST_GRID_CELL } from './paint-ground.js';
import type { FrameContents } from './paint.js';
import { Pointer } from './pointer.js';
import { LEGIBLE_CELL } from './surface.js';
import { useCamera } from './use-camera.js';
import { usePainting, useSize } from './use-canvas.js';
import { useCursor } from './use-cursor.js';
import { useFollowing } from './use-following.js';

export function Stage({ store, scene, answer }: { store: Store; scene: PageScene; answer: PageAnswer }): JSX.Element {
  const { link, options } = scene;
  const { board, from } = link;
  const { route, walk, hasArrived } = answer;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [pointer] = useState(() => new Pointer());
  const [isPressed, setPressed] = useState(false);
  const [lifted, lift] = useMode<End>(store);
  const tool = walk ? 'practice' : store.state.tool;
  useLayoutEffect(() => lift(undefined), [tool]);

  const box = useSize(canvas);
  // Long labels need a wider margin, which waits for the end of a gesture since it moves the board.
  const hasLongLabels = useRef(false);
  if (!isPressed) hasLongLabels.current = [...from, ...link.to].some((value) => String(value).length > 3);
  const inset = { left: isSmall(board) ? 26 : hasLongLabels.current || box.width > 600 ? 60 : 34, top: 8 };
  const right = box.width > 600 ? 26 : 12;
  const size = {
    width: Math.max(60, box.width - inset.left - right),
    height: Math.max(60, box.height - inset.top - 28),
  };
  const tour = answer.tour?.found;
  const length = tour ? tour.size - 1n : route?.distance;
  const played = length !== undefined && !walk && link.move !== undefined ? min(link.move, length) : undefined;
  const standing = walk?.at(-1) ?? (played ? ((tour ?? route)?.squareAt(played) as Point) : from);
  const focus = useMemo(() => (link.tour ? standing : undefined), [store.state.framing, link.tour, tour]);
  const handle = useCamera(store, size, route, focus);
  const camera = handle.current;
  const pointed = useCursor(camera, (spot) => squareMeant(handle.current, scene, spot));
  const cursor = pointed.square && isOnBoard(board, pointed.square) ? pointed.square : undefined;

  const last = useRef<{ patch: Patch; board: string } | undefined>(undefined);
  const patch = patchFor(camera, board, from, last.current?.board === String(board) ? last.current.patch : undefined);
  last.current = { patch, board: String(board) };
  const hasMidline = link.why === true && !link.tour && !walk && board === 'infinite' && isOpenKnight(scene);
  // The midline's argument turns on the colours of the squares, so where those show they replace the heat map.
  const isHeated = !link.noHeat && !link.tour && !walk && !(hasMidline && camera.cell >= SMALLEST_GRID_CELL);
  const patchKey = `${scene.key} ${Object.values(patch)}`;
  const heatJob = useJob('heat', patchKey, isHeated ? { options, from, capture: scene.capture, patch } : undefined);
  // While the window moves on, the last tile of the same scene is still right.
  const known = useRef<{ key: string; tile?: Tile } | undefined>(undefined);
  if (heatJob.result && !heatJob.isBusy) known.current = { key: scene.key, tile: heatJob.result.value };
  const tile = isHeated ? (known.current?.key === scene.key ? known.current.tile : heatJob.result?.value) : undefined;
  const heat = tile && visibleHeatOf(tile, camera);

  const isPointedAt = tool === 'move' && cursor !== undefined && samePoint(cursor, standing);
  const hasDots = walk
    ? !hasArrived && !link.noTarget
    : isPointedAt && !isKnight(scene.piece) && camera.cell >= LEGIBLE_CELL;
  const choices = useMemo(() => (hasDots ? movesFrom(scene, standing) : []), [scene.key, hasDots, String(standing)]);
  const mayBeHindered = link.blocked.length > 0 && scene.piece.rules.some(({ via }) => via.length > 0);
  const problem = useMemo(() => (mayBeHindered ? readProblem(options) : undefined), [scene.key]);
  const underfoot = problem && !lifted ? hindrancesOf(problem, standing) : [];
  const contents: FrameContents = {
    scene,
    heat,
    route: walk && !answer.practiceCheck.result?.value?.astray ? undefined : route,
    tour,
    played,
    mover: { square: (walk && lifted && cursor) || standing },
    choices,
    hindrances: [...underfoot, ...(answer.explanation?.hindrances ?? [])],
    attempt: walk && {
      walk,
      astray: answer.practiceCheck.result?.value?.astray?.move,
    },
    hasMidline,
    cursor,
    isKeyed: pointed.isKeyed,
    isLifted: lifted === 'from',
  };
  const made = walk ? BigInt(walk.length - 1) : (played ?? 0n);
  usePainting(canvas, inset, camera, contents, made);

  const controls: Controls = {
    store,
    scene,
    tool,
    standing,
    cursor,
    lifted,
    lift,
    get camera() {
      return handle.current;
    },
    look: handle.look,
    hold: handle.hold,
    hover: pointed.hover,
    point: pointed.point,
  };
  useFollowing(controls, made, hasArrived);
  const spotOfEvent = ({ clientX, clientY }: MouseEvent): Spot => {
    const { left, top } = (canvas.current as HTMLCanvasElement).getBoundingClientRect();
    return [clientX - left - inset.left, clientY - top - inset.top];
  };

  const readout = cursor && (link.tour ? describeVisit(scene, tour, cursor) : describeSquare(scene, tile, cursor));
  const isOnEnd = cursor && endNear(controls, spotOf(camera, cursor));
  const prompt = promptOf(controls);
  const advice = adviceOf(controls, hasArrived);
  const [startX, startY] = spotOf(camera, from);
  return (
    <section class="stage" aria-label="Picture">
      <div class="bar">
        <Tools store={store} tool={tool} />
        <p class={!isSmall(board) && (prompt || readout) ? 'hint floating' : 'hint'}>{prompt ?? readout ?? advice}</p>
        <ViewButtons controls={controls} />
      </div>
      <canvas
        ref={canvas}
        class={isPressed ? 'pressed' : undefined}
        tabIndex={0}
        role="application"
        aria-label="The board. Arrow keys move a cursor. S puts the start there, T the target, and B an obstacle. Enter clicks."
        aria-busy={heatJob.isBusy}
        data-start={`${startX + inset.left} ${startY + inset.top}`}
        data-cell={camera.cell}
        style={{ cursor: isOnEnd ? 'grab' : isBrush(tool) ? 'crosshair' : 'pointer' }}
        onPointerDown={(event) => {
          if (event.button > 1) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          pointer.press(controls, event.pointerId, spotOfEvent(event), event.button === 1 || event.shiftKey);
          setPressed(true);
        }}
        onPointerMove={(event) => pointer.move(controls, event.pointerId, spotOfEvent(event))}
        onPointerUp={(event) => pointer.release(controls, event.pointerId)}
        onPointerCancel={() => pointer.cancel(controls)}
        onLostPointerCapture={() => setPressed(pointer.isDown)}
        onPointerLeave={() => pointed.hover(undefined)}
        onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && pointed.point(firstCursor(controls))}
        onBlur={() => pointed.point(undefined)}
        onKeyDown={(event) => pressKey(controls, event) && event.preventDefault()}
        onWheel={(event) => {
          if (isSmall(board)) return;
          event.preventDefault();
          // A pinch on a trackpad comes as small turns of the wheel with Ctrl held.
          const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30) * (event.ctrlKey ? 4 : 1);
          zoom(
            controls,
            Math.exp(-Math.max(-300, Math.min(300, pixels)) * (camera.cell < 0.5 ? 0.012 : 0.0025)),
            spotOfEvent(event),
          );
        }}
      />
      <p class="unseen" aria-live="polite">
        {pointed.isKeyed && readout}
      </p>
      <div class="bar foot">
        <Player store={store} scene={scene} answer={answer} />
        <Legend camera={camera} contents={contents} failure={heatJob.result?.failure?.message} />
      </div>
    </section>
  );
}
