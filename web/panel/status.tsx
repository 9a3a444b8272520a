// The answer. Unreachable, a limit and bad input each have their own words and colour.
import type { ComponentChildren, JSX } from 'preact';
import { countOf } from '../../src/notation/count.js';
import { describeMover } from '../../src/notation/piece.js';
import { Grouped } from '../grouped.js';
import { grouped, nameOfBoard } from '../numbers.js';
import { nameOf, whyBlocked, type Scene } from '../state/scene.js';
import type { Count } from '../work/jobs.js';
import type { Answer } from '../work/use-answer.js';
import type { Job } from '../work/use-job.js';

interface Reading {
  readonly kind: 'moves' | 'waiting' | 'plain' | 'good' | 'unreachable' | 'limit' | 'bad';
  readonly headline: ComponentChildren;
  readonly detail?: ComponentChildren;
}

export function Status({ scene, answer, typo }: { scene: Scene; answer: Answer; typo?: string }): JSX.Element {
  const { link, piece, warning } = scene;
  const { kind, headline, detail }: Reading =
    typo === undefined ? readingOf(scene, answer) : { kind: 'bad', headline: 'Check the input', detail: typo };
  const where = link.fen ? `in this position${link.safe ? ', safely' : ''}` : `on ${nameOfBoard(link.board)}`;
  const mover = describeMover(piece);
  return (
    <div class={`status ${kind}`} role="status" aria-busy={answer.search.isBusy || answer.verdict.isBusy}>
      <p class="asked">
        A{mover.slice(1)} from <b>{nameOf(scene, link.from)}</b>{' '}
        {!link.noTarget && (
          <>
            to <b>{nameOf(scene, link.to)}</b>{' '}
          </>
        )}
        {where}{' '}
      </p>
      <p class="headline">{headline} </p>
      <p class="detail">{detail} </p>
      {warning && <p class="aside">{warning}</p>}
      {answer.unlisted && (
        <p class="aside">
          Route {link.route} could not be listed. {inPageWords(answer.unlisted)}
        </p>
      )}
    </div>
  );
}

function readingOf(scene: Scene, answer: Answer): Reading {
  const { search, route, walk, count } = answer;
  const failure = search.result?.failure;
  if (scene.link.noTarget)
    return { kind: 'plain', headline: 'Choose a target', detail: 'Click a square, or type in To.' };
  if (!search.result) return { kind: 'waiting', headline: 'Searching…', detail: 'A new question cancels this one.' };
  if (failure?.isLimit) {
    const detail = `There may or may not be a route. ${inPageWords(failure.message)}`;
    return { kind: 'limit', headline: 'Limit reached', detail };
  }
  if (failure) return { kind: 'bad', headline: 'Check the input', detail: failure.message };
  if (!route) {
    const end = [scene.link.from, scene.link.to].find((square) => whyBlocked(scene, square));
    const detail = end ? `${nameOf(scene, end)} ${whyBlocked(scene, end)}.` : 'No sequence of moves leads there.';
    return { kind: 'unreachable', headline: 'Unreachable', detail };
  }
  if (walk) return attemptOf(scene, answer, route.distance);
  const number = grouped(route.distance);
  return {
    kind: 'moves',
    headline: (
      <>
        <strong class={number.length > 15 ? 'longest' : number.length > 6 ? 'long' : ''}>
          <Grouped value={route.distance} />
        </strong>{' '}
        {route.distance === 1n ? 'move' : 'moves'}
      </>
    ),
    detail: (
      <>
        <span class="parity">{route.distance % 2n === 0n ? 'even' : 'odd'}</span> <span>{describeCount(count)}</span>
      </>
    ),
  };
}

function attemptOf(scene: Scene, { walk = [], hasArrived, verdict }: Answer, fewest: bigint): Reading {
  const made = countOf(walk.length - 1, 'move');
  const { value, failure } = verdict.result ?? {};
  if (!hasArrived) {
    const headline = walk.length === 1 ? 'Your move' : `${made} so far`;
    return { kind: 'plain', headline, detail: 'Reach the target in as few moves as you can.' };
  }
  if (failure) return { kind: 'limit', headline: 'Limit reached', detail: inPageWords(failure.message) };
  if (!value) return { kind: 'waiting', headline: 'Checking…' };
  if (value.problem) return { kind: 'bad', headline: 'Not a legal route', detail: value.problem };
  if (!value.astray) return { kind: 'good', headline: 'Shortest!', detail: `${made}, and no route has fewer.` };
  const { move, better } = value.astray;
  const [taken, instead] = [walk[move], better].map((square) => nameOf(scene, square));
  const advice = move > fewest ? 'had already arrived' : `went to ${taken}, where ${instead} was the way`;
  return {
    kind: 'plain',
    headline: 'Not the shortest',
    detail: `You took ${made}, and it can be done in ${fewest}. Move ${move} went astray: you ${advice}.`,
  };
}

function describeCount({ result }: Job<Count>): ComponentChildren {
  if (!result) return 'counting the routes…';
  if (result.failure)
    return <span title={inPageWords(result.failure.message)}>routes not counted: over the limit</span>;
  const { digits, length } = result.value;
  if (length <= 15) return `${grouped(BigInt(digits))} shortest ${digits === '1' ? 'route' : 'routes'}`;
  return (
    <>
      about {digits[0]}.{digits.slice(1, 3)} × 10<span class="unseen">^</span>
      <sup>{length - 1}</sup> shortest routes
    </>
  );
}

/** The library names its option, which here is a field. */
function inPageWords(message: string): string {
  return message.replace('maxVisited (--max-visited)', 'the search limit, under Options');
}
