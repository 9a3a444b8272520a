import type { JSX } from 'preact';
import type { Camera } from '../board/camera.js';
import { levelOf, type VisibleHeat } from '../board/heat.js';
import { marksInView, type Mark } from '../board/marks.js';
import type { FrameContents } from '../board/paint.js';
import { useTheme } from '../board/theme.js';
import { brief } from '../numbers.js';
import { TourScale } from '../tour/controls.js';
import { isTraced } from '../tour/paint.js';

/** A longer range of moves is shown as a ramp. */
const MOST_SWATCHES = 11;

const NAMES: Record<Mark, string> = {
  cheat: 'cheat sheet: moves to the target',
  blocked: 'blocked',
  hindrance: 'stops a move',
  attacked: 'attacked',
  unreached: 'unreachable',
  holes: 'unreachable squares throughout',
};

export function Legend({ camera, contents, failure }: { camera: Camera; contents: FrameContents; failure?: string }): JSX.Element {
  const { scene, heat, tour } = contents;
  const names = scene.link.trades ? { ...NAMES, attacked: 'loses material' } : NAMES;
  return (
    <div class="legend">
      {marksInView(camera, contents).map((mark) => (
        <span key={mark}>
          <i class={mark} /> {names[mark]}
        </span>
      ))}
      {heat && <Scale heat={heat} />}
      {tour && !isTraced(camera) && <TourScale />}
      {failure && <span title={failure}>No heat map here: a limit was reached</span>}
    </div>
  );
}

function Scale({ heat }: { heat: VisibleHeat }): JSX.Element {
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
