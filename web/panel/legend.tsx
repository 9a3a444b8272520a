import type { JSX } from 'preact';
import type { Camera } from '../board/camera.js';
import { levelOf, type VisibleHeat } from '../board/heat.js';
import { marksInView, type Mark } from '../board/marks.js';
import type { FrameContents } from '../board/paint.js';
import { gradientOf, useTheme } from '../board/theme.js';
import { brief, SHORTENED_FROM } from '../numbers.js';
import { TourScale } from '../tour/controls.js';
import { isTraced } from '../tour/paint.js';

/** A longer range of moves is shown as a ramp. */
const MOST_SWATCHES = 11;
/** A swatch has room for two digits. */
const LARGEST_ON_SWATCH = 99n;

const NAMES: Record<Mark, string> = {
  cheat: 'cheat sheet: moves to the target',
  blocked: 'blocked',
  hindrance: 'stops a move',
  attacked: 'attacked',
  unreached: 'unreachable',
  holes: 'unreachable squares throughout',
};

export function Legend({
  camera,
  contents,
  failure,
}: {
  camera: Camera;
  contents: FrameContents;
  failure?: string;
}): JSX.Element {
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

/** Rounds to two digits. Less than a thousandth of the `largest` distance counts as 0. */
function roughly(moves: bigint, largest: bigint): string {
  return moves * 1000n < largest ? '0' : Number(moves).toPrecision(2).replace('+', '');
}

function Scale({ heat }: { heat: VisibleHeat }): JSX.Element {
  const { least, most, tile } = heat;
  const { scale } = useTheme();
  const { shades } = scale;
  const [first, last] = [least, most].map((moves) => tile.base + BigInt(moves));
  const isSampled = tile.stride > 1n;
  const title = isSampled ? 'moves, sampled' : 'moves';
  if (most - least >= MOST_SWATCHES || last > LARGEST_ON_SWATCH) {
    // Sampled entries are doubles, whose last digits mean nothing.
    const isRough = isSampled && last >= SHORTENED_FROM;
    const show = (moves: bigint): string => (isRough ? roughly(moves, last) : brief(moves));
    return (
      <span class="scale">
        {show(first)} <i class="ramp" style={{ background: gradientOf(scale) }} /> {show(last)} {title}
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
