// Checks a certificate from the rules of the knight alone. It imports nothing but the format, so it can be read by itself.
import { claimOf, MOST_CHARACTERS, MOST_DIGITS, type Certificate } from './certificate.js';

export interface Verdict {
  readonly valid: boolean;
  readonly problem?: string;
}

type Vector = readonly [bigint, bigint];
type OnBoard = (square: Vector) => boolean;

const MOST_LEGS = 32;
const DEEPEST_SEARCH = 8n;
const MOVES: Vector[] = [1n, -1n, 2n, -2n].flatMap((dx): Vector[] => [
  [dx, 2n / dx],
  [dx, -2n / dx],
]);

class Flaw extends Error {}

function need(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new Flaw(problem);
}

/** Whether a certificate, parsed or as JSON text, proves what it claims. It never throws. */
export function verifyCertificate(json: unknown): Verdict {
  try {
    need(typeof json !== 'string' || json.length <= MOST_CHARACTERS, `It is over ${MOST_CHARACTERS} characters long.`);
    check(typeof json === 'string' ? JSON.parse(json) : json);
    return { valid: true };
  } catch (error) {
    return { valid: false, problem: error instanceof Flaw ? error.message : 'It is not whole, well-formed JSON.' };
  }
}

function check(json: unknown): void {
  need((json as Certificate | null)?.version === 1, 'It is not a certificate of version 1.');
  const { claim, board, legs, reason, ...rest } = fields(json, 'version claim board from to distance legs reason');
  const unbounded = board === 'infinite' || board === 'half-plane' || board === 'quadrant';
  const sides = unbounded ? undefined : vector(board, 'board');
  const onBoard: OnBoard = ([x, y]) =>
    board === 'infinite' ||
    (y >= 0n && (board === 'half-plane' || x >= 0n) && (!sides || (x < sides[0] && y < sides[1])));
  const [from, to] = [vector(rest.from, 'from'), vector(rest.to, 'to')];
  need(onBoard(from) && onBoard(to), 'An end is off the board.');

  if (rest.distance === null) {
    list(legs, 'legs', 0);
    checkNoRoute(reason, from, to, onBoard, sides);
  } else {
    const distance = integer(rest.distance, 'distance');
    checkRoute(legs, from, to, distance, onBoard);
    checkNoneShorter(reason, from, to, distance, onBoard);
  }
  need(claim === claimOf(json as Certificate), 'The claim is not what the other fields say.');
}

function checkRoute(legs: unknown, from: Vector, to: Vector, distance: bigint, onBoard: OnBoard): void {
  let [at, moves] = [from, 0n];
  for (const [i, leg] of list(legs, 'legs', MOST_LEGS).entries()) {
    const steps = list(fields(leg, 'steps times').steps, 'steps', MOST_LEGS).map((step) => vector(step, 'step'));
    const times = integer(fields(leg, 'steps times').times, 'times');
    need(times > 0n && steps.length > 0, `Leg ${i + 1} is empty.`);
    const stride = steps.reduce((sum, step) => add(sum, step));
    for (const step of steps) {
      need(
        MOVES.some((move) => same(move, step)),
        `Leg ${i + 1} has a step that is no knight's move.`,
      );
      at = add(at, step);
      // Boards are convex, so the repeats between the first and the last are on the board too.
      need(onBoard(at) && onBoard(add(at, stride, times - 1n)), `Leg ${i + 1} leaves the board.`);
    }
    [at, moves] = [add(at, stride, times - 1n), moves + times * BigInt(steps.length)];
  }
  need(same(at, to), 'The route does not end on the target.');
  need(moves === distance, 'The route does not have as many moves as the distance says.');
}

function checkNoneShorter(reason: unknown, from: Vector, to: Vector, distance: bigint, onBoard: OnBoard): void {
  if (kindOf(reason) === 'gain') {
    const { weights, gap, perMove, colour } = fields(reason, 'kind weights gap perMove colour');
    const [weightX, weightY] = vector(weights, 'weights');
    const measure = ([x, y]: Vector): bigint => weightX * x + weightY * y;
    const [needed, most] = [integer(gap, 'gap'), integer(perMove, 'perMove')];
    need(needed >= 0n && needed === measure(to) - measure(from), 'The gap is not the one between the ends.');
    const gains = MOVES.map(measure);
    need(most > 0n && gains.includes(most) && gains.every((gain) => gain <= most), 'The gain per move is wrong.');
    const bound = (needed + most - 1n) / most;
    const wrongColour = (bound + from[0] + from[1] + to[0] + to[1]) % 2n !== 0n;
    need(colour === wrongColour, 'The colour argument is wrong.');
    need(bound + (wrongColour ? 1n : 0n) === distance, 'The gain per move leaves room for a shorter route.');
  } else {
    need(kindOf(reason) === 'search', 'The reason for a distance must be "gain" or "search".');
    need(distance > 0n && distance <= DEEPEST_SEARCH, `A search must be 1 to ${DEEPEST_SEARCH} moves deep.`);
    // Offsets from the start stay small, however long the coordinates are.
    const reached = new Map<string, Vector>([['0,0', [0n, 0n]]]);
    for (let moves = 1n; moves < distance; moves++) {
      for (const next of [...reached.values()].flatMap((offset) => MOVES.map((move) => add(offset, move)))) {
        if (onBoard(add(from, next))) reached.set(String(next), next);
      }
    }
    need(!reached.has(String(add(to, from, -1n))), 'The search finds a shorter route.');
    need(
      fields(reason, 'kind squares').squares === String(reached.size),
      'The search reaches another number of squares.',
    );
  }
}

function checkNoRoute(reason: unknown, from: Vector, to: Vector, onBoard: OnBoard, sides?: Vector): void {
  need(!same(from, to), 'A square is 0 moves from itself.');
  if (kindOf(reason) === 'stuck') {
    const { end } = fields(reason, 'kind end');
    need(end === 'from' || end === 'to', 'The stuck end must be "from" or "to".');
    need(!MOVES.some((move) => onBoard(add(end === 'from' ? from : to, move))), 'The stuck end has a move.');
  } else {
    need(kindOf(reason) === 'strip', 'The reason for no route must be "stuck" or "strip".');
    need(sides?.includes(2n), 'The board is not two squares thick.');
    // Each move there goes 2 along and 1 across, which adds 0 or ±4.
    const [first, second] = [from, to].map(([x, y]) => (sides?.[1] === 2n ? x + 2n * y : y + 2n * x) % 4n);
    const stated = vector(fields(reason, 'kind remainders').remainders, 'remainders');
    need(same(stated, [first, second]) && first !== second, 'The remainders do not keep the ends apart.');
  }
}

function add(a: Vector, b: Vector, times = 1n): Vector {
  return [a[0] + b[0] * times, a[1] + b[1] * times];
}

function same(a: Vector, b: Vector): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

function kindOf(reason: unknown): unknown {
  return (reason as { kind?: unknown } | null)?.kind;
}

function fields(value: unknown, names: string): Record<string, unknown> {
  const [wanted, found] = [names.split(' '), Object.keys(value ?? {})];
  const exact = found.length === wanted.length && wanted.every((name) => found.includes(name));
  need(exact, `An object must have just the fields ${wanted.join(', ')}.`);
  return value as Record<string, unknown>;
}

function list(value: unknown, name: string, longest: number): unknown[] {
  need(Array.isArray(value) && value.length <= longest, `"${name}" must be a list of at most ${longest} items.`);
  return [...value];
}

function vector(value: unknown, name: string): Vector {
  need(Array.isArray(value) && value.length === 2, `"${name}" must be a pair of integers.`);
  return [integer(value[0], name), integer(value[1], name)];
}

function integer(value: unknown, name: string): bigint {
  need(typeof value !== 'string' || value.length <= MOST_DIGITS + 1, `"${name}" has over ${MOST_DIGITS} digits.`);
  need(typeof value === 'string' && /^(0|-?[1-9]\d*)$/.test(value), `"${name}" must hold decimal strings.`);
  return BigInt(value);
}
