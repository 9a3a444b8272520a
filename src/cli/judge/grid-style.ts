// The characters in which the grids of a statement are written.
import { badOption } from '../../model/errors.js';
import { parseLegend, type Legend, type Meaning } from '../../notation/legend.js';
import type { Statement } from '../cases/statement.js';

export interface GridStyle {
  readonly legend: Legend;
  /** The first free cell of the legend, or else the cheapest. */
  readonly plain: string;
  /** The other cells that can be landed on. */
  readonly grounds: readonly string[];
  readonly walls: readonly string[];
  /** Undefined where that end is not marked. */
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
  const meaning = (wanted: Meaning): string[] => characters.filter((character) => legend.get(character) === wanted);
  const costs = [...new Set(legend.values())].filter((each) => typeof each === 'number').sort((a, b) => a - b);
  const [plain, ...grounds] = ['free' as const, ...costs].flatMap(meaning);
  if (plain === undefined) throw badOption("--legend has no cell to land on. Add one, as in '.=free'.");

  // Unless a legend says otherwise, a way to the corner starts at the origin, and a tour anywhere.
  const isUsuallyUnmarked = !statement.legend && (to === 'corner' || asked.has('tour'));
  const isStartOpen = !has('x1') && !has('from') && !from && !isUsuallyUnmarked;
  const isTargetGiven = has('x2') || has('x') || has('to') || has('targets') || to !== undefined;
  const needsMark = !isTargetGiven && takes(({ target }) => target === 'one' || target === 'several');
  const [target] = meaning('target');
  if (needsMark && target === undefined) {
    throw badOption(
      "The grids must mark their target, and --legend has no mark. Add one, as in 'T=target', or give --to.",
    );
  }
  const areDigits = characters.every((character) => /\d/.test(character));
  return {
    legend,
    plain,
    grounds,
    walls: meaning('blocked'),
    start: isStartOpen ? meaning('start').at(0) : undefined,
    target: needsMark ? target : undefined,
    gap: (cells ? cells === 'spaced' : areDigits) ? ' ' : '',
  };
}
