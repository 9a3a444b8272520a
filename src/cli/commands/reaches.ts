import { asking, questionCommand } from './ask.js';

export const reachesCommand = questionCommand(
  'reaches',
  'say whether exactly MOVES moves can lead from FROM to TO: true or false',
  ['knightpath reaches a1 h8 8', 'knightpath reaches 0,0 5,5 1e18 --piece king'],
  'FROM TO MOVES',
).action(asking('reaches'));
