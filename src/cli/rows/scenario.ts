// The scenario files of the Moving AI benchmarks: a version line, then a query a line, with y counted from the top.
import { badInput, quote } from '../../model/errors.js';
import { parseInteger } from '../../notation/integer.js';
import type { Row } from './row.js';

export const VERSION_LINE = /^\s*version\s+1(?:\.0)?[\s,;]*$/i;
/** The fields are bucket, map, width, height, start x, start y, goal x, goal y and length. */
export const SCENARIO_FIELDS = 9;
const FIELDS_AFTER_MAP = 7;

export class Scenarios {
  #mapName: string | undefined;

  read(text: string): Omit<Row, 'line'> {
    // Older files have spaces for tabs. The map's name may hold spaces in both, so fields count from the right.
    const fields = text.trim().split(/\s+/);
    const hasWrongTabs = text.includes('\t') && text.trim().split(/\t+/).length !== SCENARIO_FIELDS;
    if (fields.length < SCENARIO_FIELDS || hasWrongTabs) {
      throw badInput(
        `${quote(text)} is not a scenario. Write nine fields with tabs between them: ` +
          'bucket, map, width, height, start x, start y, goal x, goal y and length.',
      );
    }
    const name = fields.slice(1, -FIELDS_AFTER_MAP).join(' ');
    this.#mapName ??= name;
    if (name !== this.#mapName) {
      throw badInput(`the scenario is for ${quote(name)}, unlike those above. Give each map a file of its own.`);
    }
    const [width, height, ...ends] = fields.slice(-FIELDS_AFTER_MAP, -1).map((field) => parseInteger(field));
    const squares = [ends.slice(0, 2), ends.slice(2)].map(([x, y]) => {
      if (x < 0n || y < 0n || x >= width || y >= height) throw badInput(`${x},${y} is off the ${width}x${height} map.`);
      return { point: [x, height - 1n - y] as const, named: false };
    });
    return { squares, map: { name, size: `${width}x${height}` } };
  }
}
