import { asking, questionCommand } from './ask.js';
import { LEGEND_WITH_COSTS } from './options.js';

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
      names: ['fen', 'pgn', 'after', 'safe', 'trades', 'maxVisited'],
      reason: 'Costs come from a map, which is searched with no budget',
    },
  },
).action(asking('cost'));
