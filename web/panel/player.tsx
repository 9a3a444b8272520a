// Steps through a route, and through the shortest routes. In practice it takes moves back.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { min } from '../../src/math/bigint.js';
import { LAST_ROUTE, type Link } from '../../src/notation/link.js';
import { brief } from '../numbers.js';
import { nameOf, type PageScene } from '../state/scene.js';
import { useMode, type Store } from '../state/store.js';
import type { PageAnswer } from '../work/use-answer.js';
import { Button } from './button.js';

const BEAT_MS = 620;

export function Player({ store, scene, answer }: { store: Store; scene: PageScene; answer: PageAnswer }): JSX.Element {
  const { practice, move, route: asked = 1 } = scene.link;
  const { route, index, count } = answer;
  const tour = answer.tour?.found;
  const length = tour ? tour.size - 1n : (route?.distance ?? 0n);
  const played = min(move ?? 0n, length);
  const [wantsPlay = false, setPlaying] = useMode<boolean>(store);
  const isPlaying = wantsPlay && move !== undefined && played < length;
  const set = (changes: Partial<Link>, replace = true): void =>
    store.change((link) => ({ ...link, ...changes }), { replace });
  const step = (to: bigint): void => {
    setPlaying(false);
    set({ move: to === 0n ? undefined : to });
  };
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(() => set({ move: played + 1n }), played === 0n ? BEAT_MS / 3 : BEAT_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, played]);

  if (practice) {
    const isEmpty = practice.length === 0;
    return (
      <div class="player">
        <Button
          icon="undo"
          label="Take back"
          worded
          disabled={isEmpty}
          onClick={() => set({ practice: practice.slice(0, -1) }, false)}
        />
        <Button
          icon="back"
          label="Start again"
          worded
          disabled={isEmpty}
          onClick={() => set({ practice: [] }, false)}
        />
      </div>
    );
  }

  const counted = count.result?.value;
  const total = counted && counted.length <= 6 ? Number(counted.digits) : undefined;
  const play = (): void => {
    setPlaying(!isPlaying);
    if (!isPlaying) set({ move: played < length ? played : 0n });
  };
  const show = (next: number): void => set({ route: next, move: undefined });
  // Where the routes are not counted, only listing them finds their end. A limit ends them too.
  const isPastLast = answer.unlisted !== undefined || (index < asked && !answer.isListing);
  const current = Math.min(asked, total ?? asked);
  return (
    <div class="player">
      <div role="group" aria-label="Moves">
        <Button icon="back" label="Step back" disabled={played === 0n} onClick={() => step(played - 1n)} />
        <Button
          class="primary"
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? 'Pause' : 'Play'}
          disabled={length === 0n}
          onClick={play}
        />
        <Button icon="forward" label="Step forward" disabled={played === length} onClick={() => step(played + 1n)} />
        <span class="unseen" aria-live="polite">
          {route && move !== undefined && `Move ${played}: ${nameOf(scene, route.squareAt(played) ?? route.to)}`}
        </span>
      </div>
      {route && (
        <div role="group" aria-label="Shortest routes">
          <Button icon="previous" label="Previous route" disabled={current <= 1} onClick={() => show(current - 1)} />
          <span class="position" aria-live="polite">
            Route {index}
            {total ? ` of ${brief(BigInt(total))}` : ''}
          </span>
          <Button
            icon="next"
            label="Next route"
            disabled={isPastLast || current >= Math.min(total ?? Infinity, LAST_ROUTE)}
            onClick={() => show(current + 1)}
          />
        </div>
      )}
    </div>
  );
}
