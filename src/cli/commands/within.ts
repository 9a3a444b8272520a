import { asking, questionCommand } from './ask.js';

export const withinCommand = questionCommand(
  'within',
  'print how many squares are at most MOVES moves away, FROM included',
  ['knightpath within a1 3', 'knightpath within 0,0 1e18', 'knightpath within 0,0 20 --piece zebra --board quadrant'],
  'FROM MOVES',
)
  .option('--modulo <m>', 'print the count modulo m')
  .action(asking('within'));
