// The characters in which the grids of a statement are written.
import { badOption } from '../../model/errors.js';
import { parseLegend, type Legend, type Meaning } from '../../notation/legend.js';
import type { Statement } from '../cases/statement.js';

export interface GridStyle {
  readonly legend: Legend;
  /** The character of ordinary ground: the legend's first free cell, or else its cheapest. */
  readonly plain: string;
  /** The other cells that can be landed on. */
  readonly grounds: readonly string[];
  readonly walls: readonly string[];
  /** The marks of the start and the target. A mark is undefined where the grids do not show that end. */
  readonly start: string | undefined;
  readonly target: string | undefined;
  /** What stands between two cells of a row. */
  readonly gap: string;
}

/** One character for each meaning of the usual legend, since a program knows only one. */
const PLAIN_LEGEND = parseLegend('.=free #=blocked K=start T=target');

export function readGridStyle(statement: Statement, cells: 'packed' | 'spaced' | undefined): GridStyle | undefined {
  const { has, from, to, takes, asked, legend = PLAIN_LEGEND } = statement;
  if (!has('grid')) {
    if (cells === undefined) return undefined;
    throw badOption('--cells needs a grid in --input.');
  }
  const characters = [...legend.keys()];
  const charactersFor = (wanted: Meaning): string[] =>
    characters.filter((character) => legend.get(character) === wanted);
  const costs = [...new Set(legend.values())].filter((each) => typeof each === 'number').sort((a, b) => a - b);
  const [plain, ...grounds] = ['free' as const, ...costs].flatMap(charactersFor);
  if (plain === undefined) throw badOption("--legend has no cell to land on. Add one, as in '.=free'.");

  // Unless a legend says otherwise, a route to the corner starts at the origin, and a tour starts anywhere.
  const isUsuallyUnmarked = !statement.legend && (to === 'corner' || asked.has('tour'));
  const isStartGiven = has('x1') || has('from') || from !== undefined;
  const marksStart = !isStartGiven && !isUsuallyUnmarked;
  const isTargetGiven = has('x2') || has('x') || has('to') || has('targets') || to !== undefined;
  const marksTarget = !isTargetGiven && takes(({ target }) => target === 'one' || target === 'several');
  const [target] = charactersFor('target');
  if (marksTarget && target === undefined) {
    throw badOption(
      "The grids must mark their target, and --legend has no mark. Add one, as in 'T=target', or give --to.",
    );
  }
  const areDigits = characters.every((character) => /\d/.test(character));
  const isSpaced = cells ? cells === 'spaced' : areDigits;
  return {
    legend,
    plain,
    grounds,
    walls: charactersFor('blocked'),
    start: marksStart ? charactersFor('start').at(0) : undefined,
    target: marksTarget ? target : undefined,
    gap: isSpaced ? ' ' : '',
  };
}
