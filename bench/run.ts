// Usage: npm run bench [-- SUITE...]. Measures the built package and prints a Markdown table.
import { cpus } from 'node:os';
import { batch } from './batch.js';
import { cliffs } from './cliffs.js';
import { engine } from './engine.js';
import { far } from './far.js';
import { game } from './game.js';
import { grid } from './grid.js';
import { count } from './count.js';
import { explorer } from './explorer.js';
import type { Suite } from './harness.js';
import { judges } from './judges.js';
import { open } from './open.js';
import { sparse } from './sparse.js';
import { terrain } from './terrain.js';
import { tour } from './tour.js';
import { within } from './within.js';

const suites: Record<string, Suite> = {
  open,
  engine,
  batch,
  judges,
  sparse,
  far,
  grid,
  cliffs,
  terrain,
  game,
  count,
  within,
  tour,
  explorer,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in suites));
if (unknown) throw new Error(`There is no suite "${unknown}". Choose from ${Object.keys(suites).join(', ')}.`);

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log('| Work | Measured | Figures |\n| --- | --- | --- |');
for (const name of asked.length > 0 ? asked : Object.keys(suites)) {
  for (const { work, measured, detail } of await suites[name]()) console.log(`| ${work} | ${measured} | ${detail} |`);
}
