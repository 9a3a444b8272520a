// The window is the part of the canvas that shows the board. The margins round it hold the labels of the axes.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Link } from '../../src/notation/link.js';
import { isSmall, type Size } from './camera.js';

export type CanvasRef = RefObject<HTMLCanvasElement | null>;

/** The pixels of canvas to the left of the window and above it. */
export interface WindowInset {
  readonly left: number;
  readonly top: number;
}

/** A canvas of more pixels across than this can spare wide margins. */
const WIDE_CANVAS = 600;
/** A coordinate of more characters does not fit in a narrow margin. */
const LONGEST_SHORT_LABEL = 3;
const SMALLEST_WINDOW = 60;
const TOP_MARGIN = 8;
const BOTTOM_MARGIN = 28;

export function useWindow(canvas: CanvasRef, link: Link, isPressed: boolean): { inset: WindowInset; size: Size } {
  const { width, height } = useSize(canvas);
  // Long labels need a wider margin. That moves the board, so it waits for the end of a gesture.
  const hasLongLabels = useRef(false);
  if (!isPressed) {
    hasLongLabels.current = [...link.from, ...link.to].some((value) => String(value).length > LONGEST_SHORT_LABEL);
  }
  const isWide = width > WIDE_CANVAS;
  const leftOfLargeBoard = isWide || hasLongLabels.current ? 60 : 34;
  const left = isSmall(link.board) ? 26 : leftOfLargeBoard;
  const right = isWide ? 26 : 12;
  return {
    inset: { left, top: TOP_MARGIN },
    size: {
      width: Math.max(SMALLEST_WINDOW, width - left - right),
      height: Math.max(SMALLEST_WINDOW, height - TOP_MARGIN - BOTTOM_MARGIN),
    },
  };
}

function useSize(canvas: CanvasRef): Size {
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
