import { asking, questionCommand } from './ask.js';
import { LEGEND_WITH_COSTS, SVG_OPTION } from './options.js';

export const routeCommand = questionCommand(
  'route',
  'print a shortest route, or the cheapest on a map with costs; a short route is drawn, and a long one is given as repeated steps',
  [
    'knightpath route a1 h8',
    'knightpath route 0,0 2e18,7',
    'knightpath route 0,0 20,1 --board 1e9x3 --json',
    'knightpath route --map maze.txt --svg route.svg',
    'knightpath route h8 a1 --fen 7N/8/8/3q4/8/8/8/8 --safe',
    'knightpath route f3 d5 --pgn game.pgn --after 18b --safe --trades',
  ],
  'FROM TO',
  { help: { legend: LEGEND_WITH_COSTS } },
)
  .alias('path')
  .option(...SVG_OPTION)
  .action(asking('route'));
