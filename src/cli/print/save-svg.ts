import { statSync, writeFileSync } from 'node:fs';
import type { Picture } from '../../draw/picture.js';
import { drawSvg, type Overlay } from '../../draw/svg/index.js';
import { badOption, quote } from '../../model/errors.js';
import type { Spelling } from '../../notation/spelling.js';

export function saveSvg(path: string, picture: Picture, spelling: Spelling, overlay?: Overlay): void {
  writeSvg(path, drawSvg(picture, spelling, overlay));
}

export function writeSvg(path: string, svg: string): void {
  if (path === '-' || holdsOtherData(path)) {
    throw badOption(`--svg will not write to ${quote(path)}. Give a name that ends in .svg.`);
  }
  writeFileSync(path, svg);
}

/** `--svg maze.txt` is a slip for `--map`, and must not overwrite the map. */
function holdsOtherData(path: string): boolean {
  if (/\.svg$/i.test(path)) return false;
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  return size > 0;
}
