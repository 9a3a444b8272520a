// Reads what --map, --block and --block-file name. Each reader is loaded only when its option is given.
import { prefixed } from '../model/errors.js';
import type { GridMap } from '../notation/map-rows.js';
import { readSquares, type WrittenSquare } from '../notation/squares.js';

/** Room for 8192x8192 cells of four bytes each, as in a quoted CSV. */
const MOST_MAP_BYTES = 300_000_000;

export interface Blocks {
  /** The option or the file that gave them. */
  readonly source: string;
  readonly squares: readonly WrittenSquare[];
}

export async function readMapFile(path: string): Promise<GridMap> {
  const { readText } = await import('./read-text.js');
  const { parseMap } = await import('../notation/map.js');
  const text = await readText(path, MOST_MAP_BYTES);
  return blaming(path === '-' ? '--map' : path, () => parseMap(text));
}

export async function readBlocks(texts: readonly string[] = [], paths: readonly string[] = []): Promise<Blocks[]> {
  const blocks = [{ source: '--block', squares: blaming('--block', () => texts.flatMap(readSquares)) }];
  for (const path of paths) {
    const { readSquareFile } = await import('./rows/square-file.js');
    blocks.push({ source: path, squares: await readSquareFile(path) });
  }
  return blocks;
}

/** Starts the message of any refusal with the option or file that is at fault. */
export function blaming<T>(source: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw prefixed(`${source}: `, error);
  }
}
