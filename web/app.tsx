import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Stage } from './board/stage.js';
import { Code } from './panel/code.js';
import type { Typo } from './panel/field.js';
import { Header } from './panel/header.js';
import { NoticeBox } from './panel/notice.js';
import { Obstacles, Options } from './panel/options.js';
import { Question } from './panel/question.js';
import { Status } from './panel/status.js';
import { Why } from './panel/why.js';
import { EXAMPLES } from './state/examples.js';
import { sceneOf } from './state/scene.js';
import { useStore } from './state/store.js';
import { TourSwitches } from './tour/controls.js';
import { useKeptFocus } from './use-kept-focus.js';
import { useAnswer } from './work/use-answer.js';
import './panel/panel.css';

export function App(): JSX.Element {
  const store = useStore();
  const { link, notice } = store.state;
  const scene = useMemo(() => sceneOf(link), [link]);
  const answer = useAnswer(scene);
  const [typo, complain] = useState<Typo>();
  useKeptFocus();
  const shared = { store, scene, answer };
  const form = { store, complain };
  const showExample = (text: string): void => {
    store.open(text);
    // In one column the examples are a screen below the board.
    scrollTo(0, 0);
  };
  return (
    <>
      <Header {...shared} />
      <main>
        <Status {...shared} typo={typo} />
        <Stage {...shared} />
        <section class="panel" aria-label="Question">
          <Question form={form} link={link} tour={answer.tour?.found} />
          <TourSwitches store={store} />
          <Obstacles form={form} link={link} />
          <div class="folds">
            {!link.practice && !link.tour && <Why {...shared} />}
            <Options form={form} link={link}>
              <Code store={store} scene={scene} />
            </Options>
          </div>
          <div class="examples" role="group" aria-labelledby="examples">
            <h2 id="examples">Examples</h2>
            {EXAMPLES.map(([name, text]) => (
              <button key={name} type="button" onClick={() => showExample(text)}>
                {name}
              </button>
            ))}
          </div>
        </section>
        {notice && <NoticeBox store={store} notice={notice} />}
      </main>
    </>
  );
}
