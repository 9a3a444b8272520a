// The route in words, and the reason that none is shorter.
import type { JSX } from 'preact';
import type { Route } from '../../src/index.js';
import { describeReason } from '../../src/notation/explanation.js';
import { describeMidline } from '../../src/notation/midline.js';
import { listLegs } from '../../src/notation/route.js';
import type { Spelling } from '../../src/notation/spelling.js';
import { explain } from '../../src/certificate/index.js';
import { withShortNumbers } from '../numbers.js';
import { isOpenKnight, nameOf, type PageScene } from '../state/scene.js';
import type { Store } from '../state/store.js';
import type { PageAnswer } from '../work/use-answer.js';

/** A route of more moves is listed as legs, and not square by square. */
const MOST_LISTED_MOVES = 30n;
const MOST_LEGS = 12;

const BY_SEARCH =
  'Each square is one move further than the nearest square that can move to it, so no route beats the numbers on the heat map.';

export function Why({
  store,
  scene,
  answer,
}: {
  store: Store;
  scene: PageScene;
  answer: PageAnswer;
}): JSX.Element | null {
  const { why = false, noTarget } = scene.link;
  const { result } = answer.search;
  const isUnreachable = result?.value !== undefined && !answer.route;
  // Past a limit there is nothing to give a reason for.
  const isPastLimit = Boolean(result?.failure ?? result?.value.movesOnly);
  if (noTarget || isPastLimit) return null;
  return (
    <details
      class="why"
      open={why}
      onToggle={({ currentTarget: { open } }) => {
        if (open !== why) store.change((link) => ({ ...link, why: open }), { replace: true });
      }}
    >
      <summary>{isUnreachable ? 'Why there is no route' : 'Why this is shortest'}</summary>
      {why && <Paragraphs scene={scene} answer={answer} />}
    </details>
  );
}

function Paragraphs({ scene, answer }: { scene: PageScene; answer: PageAnswer }): JSX.Element {
  const { route, explanation, search, count } = answer;
  const hasCertificate = isOpenKnight(scene);
  // Only the first sentence is kept. The rest of the message is advice on options that the page does not have.
  const whyUncounted = count.result?.failure?.message.split(/(?<=\.) /)[0];
  return (
    <>
      {explanation && <p>{explanation.text}</p>}
      {hasCertificate && !search.isBusy && <Proof scene={scene} />}
      {route && !hasCertificate && <p>{BY_SEARCH}</p>}
      {route && <Itinerary scene={scene} route={route} />}
      {route && whyUncounted && <p class="itinerary">The routes are not counted. {whyUncounted}</p>}
    </>
  );
}

function Proof({ scene }: { scene: PageScene }): JSX.Element {
  const { from, to, board, route = 1 } = scene.link;
  const spelling = spellingOf(scene);
  const reason = describeReason(explain(from, to, { board }), spelling).join(' ');
  const method = board === 'infinite' ? describeMidline(from, to, spelling) : [];
  const [first, ...steps] = method.map((sentence) => withShortNumbers(sentence));
  return (
    <>
      <p>{withShortNumbers(reason)}</p>
      {first && (
        <p class="method">
          <b>The midline method{route > 1 && ', which gives route 1'}.</b> {first}
        </p>
      )}
      {steps.map((step) => (
        <p>{step}</p>
      ))}
    </>
  );
}

/** The page shares some sentences with the command. This makes them spell a square as the rest of the page does. */
function spellingOf(scene: PageScene): Pick<Spelling, 'square' | 'step'> {
  return { square: (square) => nameOf(scene, square), step: (step) => step };
}

function Itinerary({ scene, route }: { scene: PageScene; route: Route<bigint> }): JSX.Element {
  if (route.distance <= MOST_LISTED_MOVES) {
    return <p class="itinerary">{Array.from(route, (square) => nameOf(scene, square)).join(' → ')}</p>;
  }
  const legs = listLegs(route, spellingOf(scene));
  return (
    <ol class="itinerary">
      {legs.slice(0, MOST_LEGS).map((leg) => (
        <li>
          {withShortNumbers(leg)
            .replace(/^\S+[+−]\S+/, '($&)')
            .replace(' x ', ' × ')}
        </li>
      ))}
      {legs.length > MOST_LEGS && <li>… of {legs.length} legs</li>}
    </ol>
  );
}
