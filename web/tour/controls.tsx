import type { JSX } from 'preact';
import { badInput } from '../../src/model/errors.js';
import { parseAtLeast } from '../../src/notation/integer.js';
import type { Link } from '../../src/notation/link.js';
import { min } from '../../src/math/bigint.js';
import type { Tour } from '../../src/tour/tour.js';
import { gradientOf, useTheme } from '../board/theme.js';
import { exact } from '../numbers.js';
import { Field, type Form } from '../panel/field.js';
import { withNewQuestion, leaveTour } from '../state/edits.js';
import type { Edit, Store } from '../state/store.js';
import './tour.css';

const startTour: Edit = (link) => withNewQuestion(link, { tour: true, practice: undefined });

export function TourSwitches({ store }: { store: Store }): JSX.Element {
  const { tour = false, closed = false } = store.state.link;
  const tick = (label: string, checked: boolean, edit: Edit, reframe: boolean): JSX.Element => (
    <label class="tick">
      <input type="checkbox" checked={checked} onChange={() => store.change(edit, { reframe })} /> {label}
    </label>
  );
  return (
    <div class="tour-switches">
      {tick('Tour every square', tour, tour ? leaveTour : startTour, true)}
      {tour && tick('Closed', closed, (link) => withNewQuestion(link, { closed: !closed }), false)}
    </div>
  );
}

/** The start is move 1 here, as on the board, while the link counts the moves that are played. */
export function MoveField({ form, link, tour }: { form: Form; link: Link; tour?: Tour<bigint> }): JSX.Element {
  const goTo = (text: string): Edit => {
    if (text.trim() === '') return (now) => ({ ...now, move: undefined });
    if (!tour) throw badInput('There is no tour to move along.');
    const number = parseAtLeast(1n, text, 'A move');
    if (number > tour.size) throw badInput(`This tour ends at move ${exact(tour.size)}.`);
    return (now) => ({ ...now, move: number - 1n });
  };
  const value = tour && link.move !== undefined ? exact(min(link.move + 1n, tour.size)) : '';
  return (
    <div class="tour-move">
      <Field
        form={form}
        label="Go to move"
        value={value}
        placeholder={tour && `1 to ${exact(tour.size)}`}
        edit={goTo}
      />
    </div>
  );
}

/** Explains the shades that stand in for the path, far out. */
export function TourScale(): JSX.Element {
  const { scale } = useTheme();
  return (
    <span class="scale">
      first <i class="ramp" style={{ background: gradientOf(scale) }} /> last move, sampled
    </span>
  );
}
