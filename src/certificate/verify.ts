// Checks a certificate from the rules of the knight alone.
// It imports nothing but the format, so it can be read by itself.
import { claimOf, MOST_CHARACTERS, MOST_DIGITS, type Certificate } from './certificate.js';

/** What `verifyCertificate` finds. */
export interface Verdict {
  /** Whether the certificate proves what it claims. */
  readonly valid: boolean;
  /** A sentence that names the first flaw. A valid certificate has none. */
  readonly problem?: string;
}

type Coordinates = readonly [x: bigint, y: bigint];

/** The board and the two squares that a certificate is about. */
interface Subject {
  readonly from: Coordinates;
  readonly to: Coordinates;
  /** The width and height. An unbounded board has none. */
  readonly sides: Coordinates | undefined;
  readonly isOnBoard: (square: Coordinates) => boolean;
}

// These limits bound the work that a certificate can cause. Raising them would let no false certificate pass.
const MOST_LEGS = 32;
const MOST_STEPS_IN_LEG = 32;
const DEEPEST_SEARCH = 8n;

const MOVES: readonly Coordinates[] = [
  [1n, 2n],
  [2n, 1n],
  [2n, -1n],
  [1n, -2n],
  [-1n, -2n],
  [-2n, -1n],
  [-2n, 1n],
  [-1n, 2n],
];

class Flaw extends Error {}

function need(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new Flaw(problem);
}

/** Whether a certificate, parsed or as JSON text, proves what it claims. It never throws. */
export function verifyCertificate(json: unknown): Verdict {
  try {
    check(typeof json === 'string' ? parse(json) : json);
    return { valid: true };
  } catch (error) {
    return { valid: false, problem: error instanceof Flaw ? error.message : 'It is not whole, well-formed JSON.' };
  }
}

function parse(text: string): unknown {
  need(text.length <= MOST_CHARACTERS, `It is over ${MOST_CHARACTERS} characters long.`);
  return JSON.parse(text);
}

function check(json: unknown): void {
  need((json as Certificate | null)?.version === 1, 'It is not a certificate of version 1.');
  const certificate = readFields(json, 'version claim board from to distance legs reason');
  const subject = readSubject(certificate);
  if (certificate.distance === null) {
    readList(certificate.legs, 'legs', 0);
    checkNoRoute(certificate.reason, subject);
  } else {
    const distance = readInteger(certificate.distance, 'distance');
    checkRoute(certificate.legs, distance, subject);
    checkNoneShorter(certificate.reason, distance, subject);
  }
  need(certificate.claim === claimOf(json as Certificate), 'The claim is not what the other fields say.');
}

function readSubject(certificate: Record<string, unknown>): Subject {
  const { board } = certificate;
  const isUnbounded = board === 'infinite' || board === 'half-plane' || board === 'quadrant';
  const sides = isUnbounded ? undefined : readPair(board, 'board');
  function isOnBoard([x, y]: Coordinates): boolean {
    if (sides) return x >= 0n && y >= 0n && x < sides[0] && y < sides[1];
    if (board === 'quadrant') return x >= 0n && y >= 0n;
    if (board === 'half-plane') return y >= 0n;
    return true;
  }
  const from = readPair(certificate.from, 'from');
  const to = readPair(certificate.to, 'to');
  need(isOnBoard(from) && isOnBoard(to), 'An end is off the board.');
  return { from, to, sides, isOnBoard };
}

/** The route shows that `distance` moves are enough. */
function checkRoute(legs: unknown, distance: bigint, { from, to, isOnBoard }: Subject): void {
  let square = from;
  let moves = 0n;
  for (const [i, leg] of readList(legs, 'legs', MOST_LEGS).entries()) {
    const fields = readFields(leg, 'steps times');
    const steps = readList(fields.steps, 'steps', MOST_STEPS_IN_LEG).map((step) => readPair(step, 'step'));
    const times = readInteger(fields.times, 'times');
    need(times > 0n && steps.length > 0, `Leg ${i + 1} is empty.`);
    const oneRepeat = steps.reduce((sum, step) => add(sum, step));
    const laterRepeats = scale(oneRepeat, times - 1n);
    for (const step of steps) {
      const isKnightMove = MOVES.some((move) => same(move, step));
      need(isKnightMove, `Leg ${i + 1} has a step that is no knight's move.`);
      square = add(square, step);
      // Boards are convex. If a step lands on the board in the first repeat and in the last, it does in all between.
      need(isOnBoard(square) && isOnBoard(add(square, laterRepeats)), `Leg ${i + 1} leaves the board.`);
    }
    square = add(square, laterRepeats);
    moves += times * BigInt(steps.length);
  }
  need(same(square, to), 'The route does not end on the target.');
  need(moves === distance, 'The route does not have as many moves as the distance says.');
}

function checkNoneShorter(reason: unknown, distance: bigint, subject: Subject): void {
  const kind = kindOf(reason);
  need(kind === 'gain' || kind === 'search', 'The reason for a distance must be "gain" or "search".');
  if (kind === 'gain') checkGain(reason, distance, subject);
  else checkSearch(reason, distance, subject);
}

/** A measure must grow by `gap`, and a move adds at most `perMove`. So a route needs gap / perMove moves, rounded up. */
function checkGain(reason: unknown, distance: bigint, { from, to }: Subject): void {
  const fields = readFields(reason, 'kind weights gap perMove colour');
  const [weightX, weightY] = readPair(fields.weights, 'weights');
  const gap = readInteger(fields.gap, 'gap');
  const perMove = readInteger(fields.perMove, 'perMove');
  const measure = ([x, y]: Coordinates): bigint => weightX * x + weightY * y;
  need(gap >= 0n && gap === measure(to) - measure(from), 'The gap is not the one between the ends.');

  const gains = MOVES.map(measure);
  const isLargestGain = gains.includes(perMove) && gains.every((gain) => gain <= perMove);
  need(perMove > 0n && isLargestGain, 'The gain per move is wrong.');

  const movesByGain = (gap + perMove - 1n) / perMove;
  // Every move changes the colour, which is the parity of x + y.
  const endsOnWrongColour = (movesByGain + from[0] + from[1] + to[0] + to[1]) % 2n !== 0n;
  need(fields.colour === endsOnWrongColour, 'The colour argument is wrong.');
  const fewestMoves = endsOnWrongColour ? movesByGain + 1n : movesByGain;
  need(fewestMoves === distance, 'The gain per move leaves room for a shorter route.');
}

/** Tries every route with fewer than `distance` moves. */
function checkSearch(reason: unknown, distance: bigint, { from, to, isOnBoard }: Subject): void {
  need(distance > 0n && distance <= DEEPEST_SEARCH, `A search must be 1 to ${DEEPEST_SEARCH} moves deep.`);
  // The search keeps offsets from the start, which stay small however long the coordinates are.
  const reached = new Map<string, Coordinates>([['0,0', [0n, 0n]]]);
  for (let moves = 1n; moves < distance; moves++) {
    const landings = [...reached.values()].flatMap((offset) => MOVES.map((move) => add(offset, move)));
    for (const landing of landings) {
      if (isOnBoard(add(from, landing))) reached.set(String(landing), landing);
    }
  }
  const targetOffset = add(to, scale(from, -1n));
  need(!reached.has(String(targetOffset)), 'The search finds a shorter route.');
  const { squares } = readFields(reason, 'kind squares');
  need(squares === String(reached.size), 'The search reaches another number of squares.');
}

function checkNoRoute(reason: unknown, subject: Subject): void {
  need(!same(subject.from, subject.to), 'A square is 0 moves from itself.');
  const kind = kindOf(reason);
  need(kind === 'stuck' || kind === 'strip', 'The reason for no route must be "stuck" or "strip".');
  if (kind === 'stuck') checkStuck(reason, subject);
  else checkStrip(reason, subject);
}

/** No route starts or ends on a square that has no move. */
function checkStuck(reason: unknown, subject: Subject): void {
  const { end } = readFields(reason, 'kind end');
  need(end === 'from' || end === 'to', 'The stuck end must be "from" or "to".');
  const hasMove = MOVES.some((move) => subject.isOnBoard(add(subject[end], move)));
  need(!hasMove, 'The stuck end has a move.');
}

/** On a board two squares thick, each move goes 2 along and 1 across, which adds 0 or ±4 to along + 2 * across. */
function checkStrip(reason: unknown, { from, to, sides }: Subject): void {
  need(sides?.includes(2n), 'The board is not two squares thick.');
  const hasTwoRanks = sides?.[1] === 2n;
  const remainderOf = ([x, y]: Coordinates): bigint => (hasTwoRanks ? x + 2n * y : y + 2n * x) % 4n;
  const stated = readPair(readFields(reason, 'kind remainders').remainders, 'remainders');
  const areTrue = stated[0] === remainderOf(from) && stated[1] === remainderOf(to);
  need(areTrue && stated[0] !== stated[1], 'The remainders do not keep the ends apart.');
}

function add(a: Coordinates, b: Coordinates): Coordinates {
  return [a[0] + b[0], a[1] + b[1]];
}

function scale([x, y]: Coordinates, factor: bigint): Coordinates {
  return [x * factor, y * factor];
}

function same(a: Coordinates, b: Coordinates): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

function kindOf(reason: unknown): unknown {
  return (reason as { kind?: unknown } | null)?.kind;
}

/** `names` lists, with spaces between, the fields that the object must have. It may have no others. */
function readFields(value: unknown, names: string): Record<string, unknown> {
  const wanted = names.split(' ');
  const found = Object.keys(value ?? {});
  const isExact = found.length === wanted.length && wanted.every((name) => found.includes(name));
  need(isExact, `An object must have just the fields ${wanted.join(', ')}.`);
  return value as Record<string, unknown>;
}

function readList(value: unknown, name: string, longest: number): unknown[] {
  need(Array.isArray(value) && value.length <= longest, `"${name}" must be a list of at most ${longest} items.`);
  // Copying turns the holes of a sparse array, which `map` would skip, into items that are then rejected.
  return [...value];
}

function readPair(value: unknown, name: string): Coordinates {
  need(Array.isArray(value) && value.length === 2, `"${name}" must be a pair of integers.`);
  return [readInteger(value[0], name), readInteger(value[1], name)];
}

function readInteger(value: unknown, name: string): bigint {
  // One character more than the digits leaves room for a minus sign.
  const isTooLong = typeof value === 'string' && value.length > MOST_DIGITS + 1;
  need(!isTooLong, `"${name}" has over ${MOST_DIGITS} digits.`);
  need(typeof value === 'string' && /^(0|-?[1-9]\d*)$/.test(value), `"${name}" must hold decimal strings.`);
  return BigInt(value);
}
