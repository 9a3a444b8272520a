// Keeps a canvas the size of its box, and redraws it at most once a frame.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../src/model/square.js';
import type { Camera, Size } from './camera.js';
import { paint, type FrameContents } from './paint.js';
import { useMedia, useTheme } from './theme.js';

type CanvasRef = RefObject<HTMLCanvasElement | null>;

const HOP_MS = 320;

export function useSize(canvas: CanvasRef): Size {
  const [size, setSize] = useState<Size>({ width: 300, height: 300 });
  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const measure = (): void => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

/** `made` counts the moves that the piece has made. When it changes by one, the piece hops. */
export function usePainting(
  canvas: CanvasRef,
  inset: { left: number; top: number },
  camera: Camera,
  contents: FrameContents,
  made: bigint,
): void {
  const theme = useTheme();
  const isStill = useMedia('(prefers-reduced-motion: reduce)');
  const last = useRef<{ made: bigint; square: Point; hop?: { from: Point; at: number } } | undefined>(undefined);
  const { square } = contents.mover;

  useLayoutEffect(() => {
    const before = last.current;
    const hops = before && !isStill && (made - before.made) ** 2n === 1n;
    const hop = hops ? { from: before.square, at: performance.now() } : before?.made === made ? before.hop : undefined;
    last.current = { made, square, hop };

    let frame = requestAnimationFrame(function draw() {
      const element = canvas.current as HTMLCanvasElement;
      const [width, height] = [element.clientWidth, element.clientHeight].map((side) =>
        Math.round(side * devicePixelRatio),
      );
      if (element.width !== width || element.height !== height) Object.assign(element, { width, height });
      const context = element.getContext('2d') as CanvasRenderingContext2D;
      context.resetTransform();
      context.fillStyle = theme.ground;
      context.fillRect(0, 0, width, height);
      context.scale(devicePixelRatio, devicePixelRatio);
      context.translate(inset.left, inset.top);
      const time = hop ? Math.min(1, (performance.now() - hop.at) / HOP_MS) : 1;
      const mover =
        hop && time < 1 ? { square, hop: { from: hop.from, left: (1 + Math.cos(Math.PI * time)) / 2 } } : contents.mover;
      paint({ context, camera, theme, margin: inset.left }, { ...contents, mover });
      if (time < 1) frame = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(frame);
  });
}
