// The browser for the explorer's tests and benchmark. playwright-core brings none of its own.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

export const PAGE = new URL('../dist/explorer.html', import.meta.url).href;

export const NO_CHROMIUM = 'No Chromium was found. Put it on PATH, or set CHROMIUM to its path.';

export function findChromium(): string | undefined {
  const { CHROMIUM, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return CHROMIUM || onPath.find((path) => existsSync(path));
}
