// The board with its tools: joins the camera, the heat map, the input and the painting.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isOnBoard } from '../../src/model/board.js';
import type { Spot } from '../../src/draw/svg/markup.js';
import { min } from '../../src/math/bigint.js';
import { readProblem } from '../../src/model/problem.js';
import { isKnight } from '../../src/model/piece.js';
import { samePoint, type Point } from '../../src/model/square.js';
import type { Link } from '../../src/notation/link.js';
import { Legend } from '../panel/legend.js';
import { Player } from '../panel/player.js';
import { Tools, ViewButtons } from '../panel/tools.js';
import { hindrancesOf, type Hindrance } from '../reasons/hindrances.js';
import type { End } from '../state/edits.js';
import { isOpenKnight, movesFrom, type PageScene } from '../state/scene.js';
import { useMode, type Store } from '../state/store.js';
import { describeVisit } from '../tour/words.js';
import { movesToPlay, type PageAnswer } from '../work/use-answer.js';
import { isSmall, spotOf } from './camera.js';
import { endNear, isBrush, squareMeant, zoom, type Controls } from './controls.js';
import { visibleHeatOf } from './heat.js';
import { adviceOf, describeSquare, promptOf } from './hints.js';
import { firstCursor, pressKey } from './keys.js';
import type { FrameContents } from './paint.js';
import { Pointer, wheelZoom } from './pointer.js';
import { LEGIBLE_CELL, SMALLEST_GRID_CELL } from './surface.js';
import { useCamera } from './use-camera.js';
import { usePainting } from './use-painting.js';
import { useCursor } from './use-cursor.js';
import { useFollowing } from './use-following.js';
import { useHeat } from './use-heat.js';
import { useWindow } from './use-window.js';

const MIDDLE_BUTTON = 1;

export function Stage({ store, scene, answer }: { store: Store; scene: PageScene; answer: PageAnswer }): JSX.Element {
  const { link } = scene;
  const { board, from } = link;
  const { route, walk, hasArrived } = answer;
  const tour = answer.tour?.found;
  const isPractice = walk !== undefined;
  const tool = isPractice ? 'practice' : store.state.tool;
  const { played, movesMade, standing } = progressOf(link, answer);

  const canvas = useRef<HTMLCanvasElement>(null);
  const [pointer] = useState(() => new Pointer());
  const [isPressed, setPressed] = useState(false);
  const [lifted, lift] = useMode<End>(store);
  useLayoutEffect(() => lift(undefined), [tool]);

  const { inset, size } = useWindow(canvas, link, isPressed);
  // A tour is framed on the square where its piece stood at that time,
  // so that the camera does not move with every move.
  const focus = useMemo(() => (link.tour ? standing : undefined), [store.state.framing, link.tour, tour]);
  const handle = useCamera(store, size, route, focus);
  const camera = handle.current;
  const pointed = useCursor(camera, (spot) => squareMeant(handle.current, scene, spot));
  const cursor = pointed.square && isOnBoard(board, pointed.square) ? pointed.square : undefined;

  const showsDistances = !link.tour && !isPractice;
  const asksWhy = showsDistances && link.why === true;
  const hasMidline = asksWhy && board === 'infinite' && isOpenKnight(scene);
  // The midline's argument turns on the colours of the squares, so where those show they replace the heat map.
  const needsChequer = hasMidline && camera.cell >= SMALLEST_GRID_CELL;
  const heatMap = useHeat(scene, camera, showsDistances && !link.noHeat && !needsChequer);
  const { tile } = heatMap;

  // Dots mark the squares that are one move away:
  // in practice, and while the user points at a piece other than the knight.
  const isPointedAt = tool === 'move' && cursor !== undefined && samePoint(cursor, standing);
  const explainsPiece = isPointedAt && !isKnight(scene.piece) && camera.cell >= LEGIBLE_CELL;
  const awaitsMove = isPractice && !hasArrived && !link.noTarget;
  const hasDots = awaitsMove || explainsPiece;
  const choices = useMemo(() => (hasDots ? movesFrom(scene, standing) : []), [scene.key, hasDots, String(standing)]);
  const hindrances = useHindrances(scene, lifted ? undefined : standing);

  const astray = answer.practiceCheck.result?.value?.astray;
  // Practice shows a shortest route only after an attempt has failed.
  const hidesRoute = isPractice && !astray;
  const isCarried = isPractice && lifted !== undefined && cursor !== undefined;
  const contents: FrameContents = {
    scene,
    heat: tile && visibleHeatOf(tile, camera),
    route: hidesRoute ? undefined : route,
    tour,
    played,
    mover: { square: isCarried ? cursor : standing },
    choices,
    hindrances: [...hindrances, ...(answer.explanation?.hindrances ?? [])],
    attempt: walk && { walk, astray: astray?.move },
    hasMidline,
    cursor,
    isKeyed: pointed.isKeyed,
    isLifted: lifted === 'from',
  };
  usePainting(canvas, inset, camera, contents, movesMade);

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
  useFollowing(controls, movesMade, hasArrived);
  const spotOfEvent = ({ clientX, clientY }: MouseEvent): Spot => {
    const { left, top } = (canvas.current as HTMLCanvasElement).getBoundingClientRect();
    return [clientX - left - inset.left, clientY - top - inset.top];
  };

  const readout = cursor && (link.tour ? describeVisit(scene, tour, cursor) : describeSquare(scene, tile, cursor));

  const prompt = promptOf(controls);
  const advice = adviceOf(controls, hasArrived);
  // On a large board these texts may hold a hundred digits, which have room only over the board.
  const isHintFloating = !isSmall(board) && Boolean(prompt ?? readout);
  const [startX, startY] = spotOf(camera, from);
  return (
    <section class="stage" aria-label="Picture">
      <div class="bar">
        <Tools store={store} tool={tool} />
        <p class={isHintFloating ? 'hint floating' : 'hint'}>{prompt ?? readout ?? advice}</p>
        <ViewButtons controls={controls} />
      </div>
      <canvas
        ref={canvas}
        class={isPressed ? 'pressed' : undefined}
        tabIndex={0}
        role="application"
        aria-label="The board. Arrow keys move a cursor. S puts the start there, T the target, and B an obstacle. Enter clicks."
        aria-busy={heatMap.isBusy}
        data-start={`${startX + inset.left} ${startY + inset.top}`}
        data-cell={camera.cell}
        style={{ cursor: mouseShapeOf(controls) }}
        onPointerDown={(event) => {
          if (event.button > MIDDLE_BUTTON) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          const onlyPans = event.button === MIDDLE_BUTTON || event.shiftKey;
          pointer.press(controls, event.pointerId, spotOfEvent(event), onlyPans);
          setPressed(true);
        }}
        onPointerMove={(event) => pointer.move(controls, event.pointerId, spotOfEvent(event))}
        onPointerUp={(event) => pointer.release(controls, event.pointerId)}
        onPointerCancel={() => pointer.cancel(controls)}
        onLostPointerCapture={() => setPressed(pointer.isDown)}
        onPointerLeave={() => pointed.hover(undefined)}
        onFocus={({ currentTarget }) => {
          if (currentTarget.matches(':focus-visible')) pointed.point(firstCursor(controls));
        }}
        onBlur={() => pointed.point(undefined)}
        onKeyDown={(event) => {
          if (pressKey(controls, event)) event.preventDefault();
        }}
        onWheel={(event) => {
          if (isSmall(board)) return;
          event.preventDefault();
          zoom(controls, wheelZoom(event, camera.cell), spotOfEvent(event));
        }}
      />
      <p class="unseen" aria-live="polite">
        {pointed.isKeyed && readout}
      </p>
      <div class="bar foot">
        <Player store={store} scene={scene} answer={answer} />
        <Legend camera={camera} contents={contents} failure={heatMap.failure?.message} />
      </div>
    </section>
  );
}

/**
 * How far the piece has come, and where it stands. `played` counts the moves of a route or tour that is being played,
 * and `movesMade` counts the moves of practice too.
 */
function progressOf(link: Link, answer: PageAnswer): { played?: bigint; movesMade: bigint; standing: Point } {
  const { walk } = answer;
  if (walk) return { movesMade: BigInt(walk.length - 1), standing: walk[walk.length - 1] };
  const path = answer.tour?.found ?? answer.route;
  if (!path || link.move === undefined) return { movesMade: 0n, standing: link.from };
  const played = min(link.move, movesToPlay(answer));
  return { played, movesMade: played, standing: played > 0n ? (path.squareAt(played) as Point) : link.from };
}

/** The moves from a square that a blocked leg stops. There are none without a square. */
function useHindrances({ link, piece, options, key }: PageScene, square: Point | undefined): Hindrance[] {
  const mayBeHindered = link.blocked.length > 0 && piece.rules.some(({ via }) => via.length > 0);
  const problem = useMemo(() => (mayBeHindered ? readProblem(options) : undefined), [key]);
  return problem && square ? hindrancesOf(problem, square) : [];
}

function mouseShapeOf(controls: Controls): string {
  const { camera, cursor, tool } = controls;
  if (cursor && endNear(controls, spotOf(camera, cursor))) return 'grab';
  return isBrush(tool) ? 'crosshair' : 'pointer';
}
