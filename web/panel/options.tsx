// The folded parts of the panel: a chess position, options and keys.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { DEFAULT_BUDGET } from '../../src/model/budget.js';
import { countOf } from '../../src/notation/count.js';
import { parseBudget } from '../../src/notation/integer.js';
import type { Link } from '../../src/notation/link.js';
import { KEY_HELP } from '../board/keys.js';
import { withNewQuestion, lossOf, setFen } from '../state/edits.js';
import { MOST_VISITED } from '../state/scene.js';
import { openLink, type Edit } from '../state/store.js';
import { Button } from './button.js';
import { Field, type Form } from './field.js';

function setBudget(text: string): Edit {
  const maxVisited = text.trim() ? Math.min(parseBudget(text, 'The limit'), MOST_VISITED) : undefined;
  return (link) => ({ ...link, maxVisited });
}

export function Options({
  form,
  link,
  children,
}: {
  form: Form;
  link: Link;
  children?: ComponentChildren;
}): JSX.Element {
  const hasFen = link.fen !== undefined;
  const [isOpen, setOpen] = useState(hasFen);
  useEffect(() => setOpen((open) => open || hasFen), [hasFen]);
  const tick = (label: string, checked: boolean, edit: Edit, disabled = false): JSX.Element => (
    <label class="tick">
      <input type="checkbox" checked={checked} disabled={disabled} onChange={() => form.store.change(edit)} /> {label}
    </label>
  );
  return (
    <>
      <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>Chess position</summary>
        <Field
          form={form}
          label="FEN"
          value={link.fen ?? ''}
          placeholder="Paste a FEN, or a game as PGN"
          edit={setFen}
          remark={lossOf}
          isNewQuestion
        />
        {tick(
          'Keep off attacked squares',
          link.safe,
          (now) => withNewQuestion(now, { safe: !now.safe, trades: undefined }),
          !hasFen,
        )}
        {tick('Allow trades', !!link.trades, (now) => withNewQuestion(now, { trades: !now.trades }), !link.safe)}
      </details>
      {children}
      <details>
        <summary>Options</summary>
        {tick('Heat map', !link.noHeat, (now) => ({ ...now, noHeat: !now.noHeat }))}
        {tick('Count coordinates from 1', link.oneBased, (now) => ({ ...now, oneBased: !now.oneBased }))}
        <Field
          form={form}
          label={`Search limit, in squares (at most ${MOST_VISITED / 1e6} million)`}
          value={String(link.maxVisited ? Math.min(link.maxVisited, MOST_VISITED) : '')}
          placeholder={String(DEFAULT_BUDGET)}
          edit={setBudget}
        />
        <Field
          form={form}
          label="Open a link from another copy"
          value=""
          placeholder="explorer.html#v=1&…"
          edit={openLink}
          isNewQuestion
        />
      </details>
      <details class="keys">
        <summary>Keys on the board</summary>
        <dl>
          {KEY_HELP.map(([keys, action]) => (
            <div key={keys}>
              <dt>
                {keys.split(' ').map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{action}</dd>
            </div>
          ))}
        </dl>
      </details>
    </>
  );
}

export function Obstacles({ form, link }: { form: Form; link: Link }): JSX.Element | null {
  if (link.blocked.length === 0) return null;
  return (
    <p class="obstacles">
      {countOf(link.blocked.length, 'blocked square')}
      <Button
        icon="close"
        label="Clear"
        worded
        onClick={() => form.store.change((now) => withNewQuestion(now, { blocked: [] }))}
      />
    </p>
  );
}
