import type { JSX } from 'preact';
import { centredOn, CLOSE_CELL, FAST_ZOOM_CELL, isSmall } from '../board/camera.js';
import { fit, zoom, ZOOM_STEP, type Controls } from '../board/controls.js';
import { leaveTour, type End } from '../state/edits.js';
import type { Store, Tool } from '../state/store.js';
import { Button } from './button.js';

const TOOLS = { move: 'Move', block: 'Block', erase: 'Erase', practice: 'Practice' } as const;

export function Tools({ store, tool }: { store: Store; tool: Tool }): JSX.Element {
  const choose = (chosen: Tool): void => {
    const wantsPractice = chosen === 'practice';
    const isPractice = tool === 'practice';
    if (!wantsPractice) store.chooseTool(chosen);
    if (wantsPractice === isPractice) return;
    store.change((link) => ({ ...leaveTour(link), move: undefined, practice: wantsPractice ? [] : undefined }));
  };
  return (
    <div class="tools" role="group" aria-label="Tool">
      {(Object.keys(TOOLS) as Tool[]).map((each) => (
        <Button
          key={each}
          icon={each}
          label={TOOLS[each]}
          worded
          pressed={each === tool}
          onClick={() => choose(each)}
        />
      ))}
    </div>
  );
}

export function ViewButtons({ controls }: { controls: Controls }): JSX.Element | null {
  const { link } = controls.scene;
  if (isSmall(link.board)) return null;
  const factor = (): number => (controls.camera.cell < FAST_ZOOM_CELL ? 10 : ZOOM_STEP);
  const goTo = (end: End): void =>
    controls.look(centredOn(controls.camera, link[end], Math.max(CLOSE_CELL, controls.camera.cell)));
  return (
    <div class="view" role="group" aria-label="View">
      <Button icon="start" label="Go to the start" onClick={() => goTo('from')} />
      {!link.noTarget && <Button icon="target" label="Go to the target" onClick={() => goTo('to')} />}
      <Button icon="minus" label="Zoom out" onClick={() => zoom(controls, 1 / factor())} />
      <Button icon="plus" label="Zoom in" onClick={() => zoom(controls, factor())} />
      <Button icon="fit" label="Fit the route" onClick={() => fit(controls)} />
    </div>
  );
}
