import type { JSX } from 'preact';
import { levelOf, type Shown } from '../board/heat.js';
import type { Sight } from '../board/paint.js';
import { useTheme } from '../board/theme.js';
import { brief } from '../numbers.js';
import type { Scene } from '../state/scene.js';
import { TourScale } from '../tour/controls.js';

/** A longer range of moves is shown as a ramp. */
const MOST_SWATCHES = 11;

export function Legend({
  scene,
  sight,
  failure,
  isShaded,
}: {
  scene: Scene;
  sight: Sight;
  failure?: string;
  isShaded: boolean;
}): JSX.Element {
  const { heat, hasMidline } = sight;
  const keys = [
    hasMidline && !heat && ['cheat', 'cheat sheet: moves to the target'],
    scene.link.blocked.length > 0 && ['blocked', 'blocked'],
    scene.attacked.length > 0 && ['attacked', scene.link.trades ? 'loses material' : 'attacked'],
    heat?.hasGaps && scene.options.blocked.length === 0 && ['unreached', 'unreachable'],
  ].filter((key) => Array.isArray(key));
  return (
    <div class="legend">
      {keys.map(([kind, text]) => (
        <span key={kind}>
          <i class={kind} /> {text}
        </span>
      ))}
      {heat && <Scale heat={heat} />}
      {isShaded && <TourScale />}
      {failure && <span title={failure}>No heat map here: a limit was reached</span>}
    </div>
  );
}

function Scale({ heat }: { heat: Shown }): JSX.Element {
  const { least, most, tile } = heat;
  const { shades } = useTheme().scale;
  const [first, last] = [least, most].map((moves) => tile.base + BigInt(moves));
  const title = tile.stride > 1n ? 'moves, sampled' : 'moves';
  if (most - least >= MOST_SWATCHES || last > 99n) {
    const ramp = `linear-gradient(to right, ${shades.flatMap(({ fill }, level) => (level % 17 === 0 ? fill : []))})`;
    // Sampled entries are doubles, whose last digits mean nothing.
    const show = (moves: bigint): string =>
      tile.stride > 1n && last > 999_999n
        ? moves * 1000n < last
          ? '0'
          : Number(moves).toPrecision(2).replace('+', '')
        : brief(moves);
    return (
      <span class="scale">
        {show(first)} <i class="ramp" style={{ background: ramp }} /> {show(last)} {title}
      </span>
    );
  }
  return (
    <span class="scale">
      <span class="swatches" role="img" aria-label={`Shades from ${first} to ${last}`}>
        {Array.from({ length: most - least + 1 }, (_, i) => {
          const { fill, ink } = shades[levelOf(least + i, heat)];
          return <b style={{ background: fill, color: ink }}>{String(first + BigInt(i))}</b>;
        })}
      </span>
      {title}
    </span>
  );
}
