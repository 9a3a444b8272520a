import { asking, questionCommand } from './ask.js';

export const distanceCommand = questionCommand('distance', 'print the fewest moves from one square to another', [
  'knightpath distance a1 h8',
  'knightpath distance -3,4 1e18,7',
  'knightpath distance 1 1 2 2 --board quadrant --one-based',
]).action(asking('distance'));
