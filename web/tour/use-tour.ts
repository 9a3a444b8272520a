// The knight's tour of an empty board is built on the spot. Any other tour needs a search, which a worker does.
import { useMemo } from 'preact/hooks';
import { readProblem } from '../../src/model/problem.js';
import { listedPath, type Path } from '../../src/tour/path.js';
import { pathOfTour, TourOfPath, type Tour } from '../../src/tour/tour.js';
import { isOpenKnight, nameOf, whyBlocked, type PageScene } from '../state/scene.js';
import { useJob, type Job } from '../work/use-job.js';

/** Its value is the tour, or the reason that there is none. It has no result on a board with no size. */
export interface TourJob extends Job<Tour<bigint> | string> {
  readonly found?: Tour<bigint>;
}

/** Finds the tour that the link asks for. The result is undefined if the link asks for a route. */
export function useTour(scene: PageScene): TourJob | undefined {
  const { link, options } = scene;
  const { from, closed = false, named, oneBased } = link;
  const board = link.tour && typeof link.board !== 'string' ? link.board : undefined;
  const key = `${scene.key} ${link.tour} ${closed} ${named} ${oneBased}`;
  const whyStartIsBlocked = board && whyBlocked(scene, from);
  const isSearched = board && !whyStartIsBlocked && !isOpenKnight(scene);
  const { result, isBusy } = useJob('tour', key, isSearched ? { options, from, closed, named, oneBased } : undefined);

  return useMemo(() => {
    const answer = (path: Path | string): TourJob => {
      if (typeof path === 'string') return { isBusy, result: { value: path } };
      const found = new TourOfPath(readProblem(options), path, 'bigint') as Tour<bigint>;
      return { isBusy, result: { value: found }, found };
    };
    if (!board) return link.tour ? { isBusy } : undefined;
    if (whyStartIsBlocked) return answer(`The start, ${nameOf(scene, from)}, ${whyStartIsBlocked}.`);
    if (!isSearched) {
      return answer(pathOfTour(readProblem(options), { from, closed, show: (square) => nameOf(scene, square) }));
    }
    if (!result || result.failure) return { isBusy, result };
    const { value } = result;
    return answer(typeof value === 'string' ? value : listedPath(value, Number(board[0]), Number(board[1])));
  }, [key, result]);
}
