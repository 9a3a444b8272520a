// Redraws the canvas at most once a frame, and animates the piece's hop.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { abs } from '../../src/math/bigint.js';
import type { Point } from '../../src/model/square.js';
import type { Camera } from './camera.js';
import { paint, type FrameContents } from './paint.js';
import type { Mover } from './paint-piece.js';
import { useMedia, useTheme, type Theme } from './theme.js';
import type { CanvasRef, WindowInset } from './use-window.js';

interface PieceHop {
  readonly from: Point;
  readonly startedAt: number;
}

const HOP_MS = 320;

/** Paints after every render. When `movesMade` changes by one, the piece hops to its new square. */
export function usePainting(
  canvas: CanvasRef,
  inset: WindowInset,
  camera: Camera,
  contents: FrameContents,
  movesMade: bigint,
): void {
  const theme = useTheme();
  const isMotionReduced = useMedia('(prefers-reduced-motion: reduce)');
  const last = useRef<{ movesMade: bigint; square: Point; hop?: PieceHop } | undefined>(undefined);
  const { square } = contents.mover;

  /** A new hop, or the hop that an earlier render started. */
  function currentHop(): PieceHop | undefined {
    const before = last.current;
    if (!before) return undefined;
    if (movesMade === before.movesMade) return before.hop;
    const isOneMove = abs(movesMade - before.movesMade) === 1n;
    return isOneMove && !isMotionReduced ? { from: before.square, startedAt: performance.now() } : undefined;
  }

  useLayoutEffect(() => {
    const hop = currentHop();
    last.current = { movesMade, square, hop };

    let frame = requestAnimationFrame(function draw() {
      const context = clearedContext(canvas.current as HTMLCanvasElement, theme, inset);
      const mover = hop && hopping(square, hop);
      paint({ context, camera, theme, margin: inset.left }, { ...contents, mover: mover ?? contents.mover });
      if (mover) frame = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(frame);
  });
}

/** The piece on its way to `square`, or undefined once it has landed. It starts and lands slowly. */
function hopping(square: Point, { from, startedAt }: PieceHop): Mover | undefined {
  const time = (performance.now() - startedAt) / HOP_MS;
  if (time >= 1) return undefined;
  return { square, hop: { from, shareLeft: (1 + Math.cos(Math.PI * time)) / 2 } };
}

/** Sizes and clears the canvas. The context then counts CSS pixels from the top left of the window. */
function clearedContext(canvas: HTMLCanvasElement, theme: Theme, inset: WindowInset): CanvasRenderingContext2D {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.resetTransform();
  context.fillStyle = theme.ground;
  context.fillRect(0, 0, width, height);
  context.scale(devicePixelRatio, devicePixelRatio);
  context.translate(inset.left, inset.top);
  return context;
}
