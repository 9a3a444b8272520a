export const OPENING = 'v=1&from=a1&to=h8';

const WALL = Array.from({ length: 11 }, (_, i) => `5,${i - 5};6,${i - 5}`).join(';');

export const EXAMPLES = [
  ['Corner trap', 'v=1&from=a1&to=b2&why'],
  ['Midline', 'v=1&from=13,9&to=0,0&why'],
  ['Wall', `v=1&from=0,0&to=11,0&block=${WALL}`],
  ['Dodge the queen', 'v=1&from=h8&to=a3&fen=7N/8/8/3q4/8/8/8/8_w&safe'],
  ['Zebra', 'v=1&from=0,0&to=9,4&piece=zebra'],
  ['Far away', 'v=1&from=0,0&to=1e30,2e29'],
] as const;
