import type { Flags } from '../../notation/options.js';
import { describeBoard } from '../../model/board.js';
import { badOption } from '../../model/errors.js';
import { countOf } from '../../notation/count.js';
import { describeRoute } from '../../notation/route.js';
import { EXIT, print } from '../print/output.js';
import { queryFor, questionCommand } from './ask.js';

const SCOPE = 'Certificates cover the knight on boards without obstacles';

export const explainCommand = questionCommand(
  'explain',
  'say why no route of the knight on an empty board is shorter; with --json, print a certificate',
  ['knightpath explain 0,0 2,2', 'knightpath explain a1 b2', 'knightpath explain 0,0 1e18,7 --json > certificate.json'],
  'FROM TO',
  {
    unlisted: ['piece', 'steps', 'block', 'blockFile', 'map', 'legend', 'maxVisited'],
    refused: { names: ['fen', 'pgn', 'after', 'safe', 'trades'], reason: SCOPE },
  },
).action(async (words: string[], options: Flags) => {
  const { setting, scene, starts, targets } = await queryFor('distance', words, options);
  const { board, spelling, isOpenKnight } = setting;
  const [from] = starts;
  const [to] = targets;
  if (!isOpenKnight) throw badOption(`${SCOPE}. For this question, use route.`);
  const { explain } = await import('../../certificate/explain.js');
  const { describeReason } = await import('../../notation/explanation.js');
  const { describeMidline } = await import('../../notation/midline.js');

  const certificate = explain(from, to, { board });
  const route = scene.solver.route(from, to);
  if (!route) process.exitCode = EXIT.negative;
  if (options.json) return print(JSON.stringify(certificate));

  const question = `${spelling.square(from)} to ${spelling.square(to)} on ${describeBoard(board)}`;
  const reason = describeReason(certificate, spelling);
  const method = board === 'infinite' ? describeMidline(from, to, spelling) : [];
  const paragraphs = route
    ? [
        [`${question} takes ${countOf(route.distance, 'move')}.`],
        ['A route:', describeRoute(route, spelling)],
        ...(method.length > 0 ? [['How it is found:', ...method]] : []),
        ['Why none is shorter:', ...reason],
      ]
    : [['unreachable'], [`There is no route from ${question}.`, ...reason]];
  print(paragraphs.map((lines) => lines.join('\n')).join('\n\n'));
});
