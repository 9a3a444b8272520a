// Steps through a route, and through the shortest routes. In practice it takes moves back.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { min } from '../../src/math/bigint.js';
import type { Point } from '../../src/model/square.js';
import { LAST_ROUTE, type Link } from '../../src/notation/link.js';
import { brief } from '../numbers.js';
import { nameOf, type PageScene } from '../state/scene.js';
import { useMode, type Store } from '../state/store.js';
import { movesToPlay, type PageAnswer } from '../work/use-answer.js';
import { Button } from './button.js';

/** The time from one move of playback to the next. The first move comes sooner, so that Play answers at once. */
const BEAT_MS = 620;
const FIRST_BEAT_MS = BEAT_MS / 3;

/** A count of more digits is left out of "Route 1 of 108". */
const MOST_DIGITS_OF_TOTAL = 6;

interface PlayerProps {
  readonly store: Store;
  readonly scene: PageScene;
  readonly answer: PageAnswer;
}

export function Player(props: PlayerProps): JSX.Element {
  const { store, scene, answer } = props;
  const { practice } = scene.link;
  return (
    <div class="player">
      {practice ? <PracticeButtons store={store} practice={practice} /> : <Playback {...props} />}
      {!practice && answer.route && <RouteChooser {...props} />}
    </div>
  );
}

/** Changes what is shown without making a step for Undo. */
function show(store: Store, changes: Partial<Link>): void {
  store.change((link) => ({ ...link, ...changes }), { replace: true });
}

function PracticeButtons({ store, practice }: { store: Store; practice: readonly Point[] }): JSX.Element {
  const isEmpty = practice.length === 0;
  const keep = (squares: readonly Point[]): void => store.change((link) => ({ ...link, practice: squares }));
  return (
    <>
      <Button icon="undo" label="Take back" worded disabled={isEmpty} onClick={() => keep(practice.slice(0, -1))} />
      <Button icon="back" label="Start again" worded disabled={isEmpty} onClick={() => keep([])} />
    </>
  );
}

function Playback({ store, scene, answer }: PlayerProps): JSX.Element {
  const { move } = scene.link;
  const { route } = answer;
  const length = movesToPlay(answer);
  const played = min(move ?? 0n, length);
  const [wantsPlay = false, setPlaying] = useMode<boolean>(store);
  const isPlaying = wantsPlay && move !== undefined && played < length;
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(() => show(store, { move: played + 1n }), played === 0n ? FIRST_BEAT_MS : BEAT_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, played]);

  const stepTo = (next: bigint): void => {
    setPlaying(false);
    show(store, { move: next === 0n ? undefined : next });
  };
  const playOrPause = (): void => {
    setPlaying(!isPlaying);
    if (!isPlaying) show(store, { move: played < length ? played : 0n });
  };
  return (
    <div role="group" aria-label="Moves">
      <Button icon="back" label="Step back" disabled={played === 0n} onClick={() => stepTo(played - 1n)} />
      <Button
        class="primary"
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? 'Pause' : 'Play'}
        disabled={length === 0n}
        onClick={playOrPause}
      />
      <Button icon="forward" label="Step forward" disabled={played === length} onClick={() => stepTo(played + 1n)} />
      <span class="unseen" aria-live="polite">
        {route && move !== undefined && `Move ${played}: ${nameOf(scene, route.squareAt(played) ?? route.to)}`}
      </span>
    </div>
  );
}

function RouteChooser({ store, scene, answer }: PlayerProps): JSX.Element {
  const asked = scene.link.route ?? 1;
  const { index } = answer;
  const count = answer.count.result?.value;
  const total = count && count.length <= MOST_DIGITS_OF_TOTAL ? Number(count.digits) : undefined;
  const current = Math.min(asked, total ?? asked);
  // Where the routes are not counted, only listing them finds their end. A limit ends them too.
  const isPastLast = answer.unlisted !== undefined || (index < asked && !answer.isListing);
  const hasNext = !isPastLast && current < Math.min(total ?? Infinity, LAST_ROUTE);
  const goTo = (route: number): void => show(store, { route, move: undefined });
  return (
    <div role="group" aria-label="Shortest routes">
      <Button icon="previous" label="Previous route" disabled={current <= 1} onClick={() => goTo(current - 1)} />
      <span class="position" aria-live="polite">
        Route {index}
        {total ? ` of ${brief(BigInt(total))}` : ''}
      </span>
      <Button icon="next" label="Next route" disabled={!hasNext} onClick={() => goTo(current + 1)} />
    </div>
  );
}
