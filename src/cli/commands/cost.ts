import { badOption } from '../../model/errors.js';
import type { Flags } from '../../notation/options.js';
import { LEGEND_WITH_COSTS } from './options.js';
import { print, printUnreachable, toJson } from '../print/output.js';
import { questionCommand, readQuestion } from '../input/arguments.js';
import { honouringCosts } from '../input/setting.js';

export const costCommand = questionCommand(
  'cost',
  'print the least cost of a route, on a map whose legend gives costs',
  [
    "knightpath cost --map land.txt --legend '.=1 ~=3 #=blocked S=start T=target'",
    "knightpath cost 0,0 7,7 --map land.txt --legend '.=1 ~=3 #=blocked' --piece king",
  ],
  'FROM TO',
  {
    help: { map: 'the board, as a grid of the characters of --legend', legend: LEGEND_WITH_COSTS },
    unlisted: ['board'],
    refused: {
      names: ['fen', 'safe', 'trades', 'maxVisited'],
      reason: 'Costs come from a map, which is searched with no budget',
    },
  },
).action(async (words: string[], options: Flags) => {
  const { problem, costs, from, to, heading } = await readQuestion(words, honouringCosts(options));
  if (!costs) {
    throw badOption("cost needs a --map and a --legend with costs, such as '.=1 ~=3'. For moves, use distance.");
  }
  const route = (await import('../answers/costs.js')).cheapestRoute(problem, costs, from, to);
  if (!route) return printUnreachable(options.json, { ...heading, cost: null });
  const cost = String(route.cost);
  print(options.json ? toJson({ ...heading, cost, distance: route.distance }) : cost);
});
