// A certificate in plain sentences.
import type { Certificate, Pair, Reason } from '../certificate/certificate.js';
import type { Point } from '../model/square.js';
import { countOf } from './count.js';
import type { Spelling } from './spelling.js';

function toPoint([x, y]: Pair): Point {
  return [BigInt(x), BigInt(y)];
}

/** Why no route is shorter, or why there is none. */
export function describeReason(certificate: Certificate, spelling: Pick<Spelling, 'square'>): string[] {
  const { reason, board, distance } = certificate;
  const [from, to] = [certificate.from, certificate.to].map((end) => spelling.square(toPoint(end)));
  if (distance === '0') return ['The knight is there already.'];
  switch (reason.kind) {
    case 'gain':
      return describeGain(reason);
    case 'search':
      return [
        'This pair is an exception: counting what a move can gain would allow fewer moves, but no such route exists.',
        ...describeNearMiss(BigInt(distance as string), from, to),
        `Trying every way to make up to ${BigInt(distance as string) - 1n} moves from ${from} reaches ` +
          `${reason.squares} squares, and ${to} is not one of them.`,
      ];
    case 'stuck':
      return [
        `Every knight's move from ${reason.end === 'from' ? from : to} leaves the board, so no route starts or ends there.`,
      ];
    case 'strip':
      return [
        'The board is two squares thick, so every move goes 2 along it and 1 across.',
        `Counting from 0 at the corner, no move changes the remainder of ${board[1] === '2' ? 'x + 2y' : 'y + 2x'} divided by 4.`,
        `That remainder is ${reason.remainders[0]} on ${from} and ${reason.remainders[1]} on ${to}.`,
      ];
  }
}

/** A reader cannot repeat the search by hand, so these lines rule out the smaller numbers in another way. */
function describeNearMiss(distance: bigint, from: string, to: string): string[] {
  const lines = [`${describeColours(distance)}.`];
  if (distance === 3n) lines.push('They are not one move apart, so it is not 1.');
  if (distance === 4n) lines.push(`No square is one move from both ${from} and ${to}, so it is not 2.`);
  return lines;
}

function describeColours(moves: bigint): string {
  const isEven = moves % 2n === 0n;
  const colours = isEven ? 'the same colour' : 'different colours';
  const parity = isEven ? 'even' : 'odd';
  return `Every move changes colour and the two squares have ${colours}, so the number is ${parity}`;
}

function describeDirection([weightOfX, weightOfY]: Pair): string {
  if (weightOfY === '0') return 'sideways';
  if (weightOfX === '0') return 'vertically';
  return 'sideways and vertically together';
}

function describeGain({ weights, gap, perMove, colour }: Extract<Reason, { kind: 'gain' }>): string[] {
  const bound = (BigInt(gap) + BigInt(perMove) - 1n) / BigInt(perMove);
  const way = describeDirection(weights);
  const gain =
    `The knight has ${countOf(BigInt(gap), 'square')} to go ${way}, and one move covers at most ${perMove} of them. ` +
    `So it needs at least ${countOf(bound, 'move')}.`;
  return colour ? [gain, `${describeColours(bound + 1n)}: at least ${bound + 1n}.`] : [gain];
}
