// What the page says about a tour.
import { countOf } from '../../src/notation/count.js';
import type { Point } from '../../src/model/square.js';
import type { Tour } from '../../src/tour/tour.js';
import { exact, SHORTENED_FROM } from '../numbers.js';
import type { StatusText } from '../panel/status-text.js';
import { nameOf, whyBlocked, type PageScene } from '../state/scene.js';
import type { Failure } from '../work/jobs.js';
import type { TourJob } from './use-tour.js';

/** `inPageWords` rewords the library's message for a limit. */
export function statusTextOfTour(
  scene: PageScene,
  job: TourJob,
  inPageWords: (failure: Failure) => string,
): StatusText {
  const { closed, move } = scene.link;
  const name = closed ? 'closed tour' : 'tour';
  if (job.isBusy) return { kind: 'waiting', headline: 'Searching…', detail: 'A new question cancels this one.' };
  if (!job.result) {
    const detail = 'This board has no end. Under Board, choose Chessboard or Rectangle.';
    return { kind: 'plain', headline: 'A tour needs a size', detail };
  }
  const { value, failure } = job.result;
  if (failure?.isLimit) {
    const detail = `There may or may not be a ${name}. ${inPageWords(failure)}`;
    return { kind: 'limit', headline: 'Limit reached', detail };
  }
  if (failure) return { kind: 'bad', headline: 'Check the input', detail: failure.message };
  if (typeof value === 'string') return { kind: 'unreachable', headline: `No ${name}`, detail: value };
  const square = move === undefined ? undefined : value.squareAt(move);
  const position = square ? `${describeVisit(scene, value, square)}.` : '';
  const size = value.size < SHORTENED_FROM ? countOf(value.size, 'square') : `${exact(value.size)} squares`;
  return {
    kind: 'plain',
    headline: value.closed ? 'A closed tour' : 'An open tour',
    detail: `${size}, numbered from 1. ${position}`,
  };
}

export function describeVisit(scene: PageScene, tour: Tour<bigint> | undefined, square: Point): string {
  const name = nameOf(scene, square);
  const move = tour?.moveAt(square);
  if (move === undefined) return `${name} ${whyBlocked(scene, square) ?? ''}`;
  return `${name} is move ${exact(move + 1n)}`;
}
