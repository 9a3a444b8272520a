// What the explain command prints: a certificate, as JSON or in sentences.
import { explain } from '../../certificate/explain.js';
import { describeBoard } from '../../model/board.js';
import { countOf } from '../../notation/count.js';
import { describeReason } from '../../notation/explanation.js';
import { describeMidline } from '../../notation/midline.js';
import { describeRoute } from '../../notation/route.js';
import type { PrintOptions, Query } from '../answers/question.js';
import { EXIT, print } from './output.js';

export function printExplanation({ setting, scene, starts, targets }: Query, { json }: PrintOptions): void {
  const { board, spelling } = setting;
  const [from] = starts;
  const [to] = targets;
  const certificate = explain(from, to, { board });
  const route = scene.solver.route(from, to);
  if (!route) process.exitCode = EXIT.negative;
  if (json) return print(JSON.stringify(certificate));

  const question = `${spelling.square(from)} to ${spelling.square(to)} on ${describeBoard(board)}`;
  const reason = describeReason(certificate, spelling);
  if (!route) return printParagraphs([['unreachable'], [`There is no route from ${question}.`, ...reason]]);

  const paragraphs = [
    [`${question} takes ${countOf(route.distance, 'move')}.`],
    ['A route:', describeRoute(route, spelling)],
  ];
  const method = board === 'infinite' ? describeMidline(from, to, spelling) : [];
  if (method.length > 0) paragraphs.push(['How it is found:', ...method]);
  paragraphs.push(['Why none is shorter:', ...reason]);
  printParagraphs(paragraphs);
}

function printParagraphs(paragraphs: readonly string[][]): void {
  print(paragraphs.map((lines) => lines.join('\n')).join('\n\n'));
}
