import { asking, questionCommand } from './ask.js';

export const countCommand = questionCommand('count', 'print how many shortest routes there are', [
  'knightpath count a1 h8',
  'knightpath count 0,0 1000,7 --piece zebra',
  'knightpath count 0,0 1e18,7 --modulo 1000000007',
])
  .option('--modulo <m>', 'print the count modulo m, which allows far longer routes')
  .action(asking('count'));
