import { asking, questionCommand } from './ask.js';

export const evenCommand = questionCommand(
  'even',
  'say whether an even number of moves can lead from FROM to TO: true or false',
  ['knightpath even b2 c3', 'knightpath even 4,5 6,6 --board 8x8'],
).action(asking('even'));
