// The answer. Unreachable, a limit and bad input each have their own words and colour.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { promiseOf } from '../../src/chess/promise.js';
import { countOf } from '../../src/notation/count.js';
import { describeMover } from '../../src/notation/piece.js';
import { Grouped } from '../grouped.js';
import { grouped, nameOfBoard } from '../numbers.js';
import { MOST_VISITED, nameOf, whyBlocked, type PageScene } from '../state/scene.js';
import type { Store, Tool } from '../state/store.js';
import { statusTextOfTour } from '../tour/words.js';
import type { Count, Failure } from '../work/jobs.js';
import { isPending, type PageAnswer } from '../work/use-answer.js';
import type { Job } from '../work/use-job.js';
import type { Typo } from './field.js';
import type { StatusText } from './status-text.js';

/** A count of more digits is rounded. */
const MOST_DIGITS_OF_COUNT = 15;

interface StatusProps {
  readonly store: Store;
  readonly scene: PageScene;
  readonly answer: PageAnswer;
  readonly typo?: Typo;
}

export function Status({ store, scene, answer, typo }: StatusProps): JSX.Element {
  const { link, piece, warning } = scene;
  const { kind, headline, detail }: StatusText =
    typo === undefined
      ? statusTextOf(scene, answer, store.state.tool)
      : { kind: 'bad', headline: 'Check the input', detail: typo.text };
  const inPosition = link.safe ? 'in this position, safely' : 'in this position';
  const where = link.fen ? inPosition : `on ${nameOfBoard(link.board)}`;
  const mover = describeMover(piece);
  // The styles hold the answer at this height during a wait or a gesture, or the board below would move under a finger.
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ borderBoxSize }]) =>
      document.documentElement.style.setProperty('--status', `${borderBoxSize[0].blockSize}px`),
    );
    observer.observe(box.current as HTMLDivElement);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} class={`status ${kind}`} role="status" aria-busy={isPending(answer)}>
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
      {typo?.offer && (
        <button type="button" onClick={typo.offer.accept}>
          {typo.offer.label}
        </button>
      )}
      {link.safe && (
        <p class="aside">
          Safe means that the knight {promiseOf(link.trades ?? false)}, while the other pieces stand still.
        </p>
      )}
      {warning && <p class="aside">{warning}</p>}
      {answer.unlisted && (
        <p class="aside">
          Route {link.route} could not be listed. {inPageWords(scene, answer.unlisted)}
        </p>
      )}
    </div>
  );
}

function statusTextOf(scene: PageScene, answer: PageAnswer, tool: Tool): StatusText {
  const { search, route, walk, count } = answer;
  const failure = search.result?.failure;
  if (answer.tour) return statusTextOfTour(scene, answer.tour, (refusal) => inPageWords(scene, refusal));
  if (scene.link.noTarget) {
    const click = walk || tool === 'move' ? 'Click a square' : 'Choose Move and click a square';
    return { kind: 'plain', headline: 'Choose a target', detail: `${click}, or type in To.` };
  }
  if (!search.result) return { kind: 'waiting', headline: 'Searching…', detail: 'A new question cancels this one.' };
  if (failure?.isLimit) {
    const detail = `There may or may not be a route. ${inPageWords(scene, failure)}`;
    return { kind: 'limit', headline: 'Limit reached', detail };
  }
  if (search.result.failure) return { kind: 'bad', headline: 'Check the input', detail: search.result.failure.message };
  const moves = search.result.value.movesOnly;
  if (moves !== undefined) {
    return { kind: 'plain', headline: countOf(moves, 'move'), detail: 'The route is past what the page can draw.' };
  }
  if (!route) {
    const end = [scene.link.from, scene.link.to].find((square) => whyBlocked(scene, square));
    const detail = end ? `${nameOf(scene, end)} ${whyBlocked(scene, end)}.` : 'No sequence of moves leads there.';
    return { kind: 'unreachable', headline: 'Unreachable', detail };
  }
  if (walk) return statusTextOfPractice(scene, answer, route.distance);
  return {
    kind: 'moves',
    headline: (
      <>
        <strong class={sizeClassOf(route.distance)}>
          <Grouped value={route.distance} />
        </strong>{' '}
        {route.distance === 1n ? 'move' : 'moves'}
      </>
    ),
    detail: (
      <>
        <span class="parity">{route.distance % 2n === 0n ? 'even' : 'odd'}</span>{' '}
        <span>{describeCount(scene, count)}</span>
      </>
    ),
  };
}

/** The styles give a longer number a smaller font. */
function sizeClassOf(distance: bigint): string {
  const { length } = grouped(distance);
  if (length > 15) return 'longest';
  return length > 6 ? 'long' : '';
}

function statusTextOfPractice(
  scene: PageScene,
  { walk = [], hasArrived, practiceCheck }: PageAnswer,
  fewest: bigint,
): StatusText {
  const made = countOf(walk.length - 1, 'move');
  const { value, failure } = practiceCheck.result ?? {};
  if (!hasArrived) {
    const headline = walk.length === 1 ? 'Your move' : `${made} so far`;
    return { kind: 'plain', headline, detail: 'Reach the target in as few moves as you can.' };
  }
  if (walk.length === 1) return { kind: 'plain', headline: 'Already there', detail: 'Type another square in To.' };
  if (failure) return { kind: 'limit', headline: 'Limit reached', detail: inPageWords(scene, failure) };
  if (!value) return { kind: 'waiting', headline: 'Checking…' };
  if (value.problem) return { kind: 'bad', headline: 'Not a legal route', detail: value.problem };
  if (!value.astray) return { kind: 'good', headline: 'Shortest!', detail: `${made}, and no route has fewer.` };
  const { move, better } = value.astray;
  const taken = nameOf(scene, walk[move]);
  const instead = nameOf(scene, better);
  const advice = move > fewest ? 'had already arrived' : `went to ${taken}, where ${instead} was the way`;
  return {
    kind: 'plain',
    headline: 'Not the shortest',
    detail: `You took ${made}, and it can be done in ${fewest}. Move ${move} went astray: you ${advice}.`,
  };
}

function describeCount(scene: PageScene, { result }: Job<Count>): ComponentChildren {
  if (!result) return 'counting the routes…';
  if (result.failure) return <span title={inPageWords(scene, result.failure)}>routes not counted: over the limit</span>;
  const { digits, length } = result.value;
  if (length <= MOST_DIGITS_OF_COUNT)
    return `${grouped(BigInt(digits))} shortest ${digits === '1' ? 'route' : 'routes'}`;
  // The first four digits are rounded to three. From 9995 up that gives 1000, which raises the exponent by one.
  const lead = String(Math.round(Number(digits.slice(0, 4)) / 10));
  const exponent = length - 4 + lead.length;
  return (
    <>
      about {lead[0]}.{lead.slice(1, 3)} × 10<span class="unseen">^</span>
      <sup>{exponent}</sup> shortest routes
    </>
  );
}

/** A failure's message, with advice in the page's own terms: the library's budget is the field Search limit. */
function inPageWords({ options }: PageScene, { message, mayNeedLargerBudget }: Failure): string {
  if (!mayNeedLargerBudget) return message;
  return options.maxVisited === MOST_VISITED
    ? `${message} That is the most that the page searches. The knightpath command can go further.`
    : `${message} Raise the search limit, under Options.`;
}
