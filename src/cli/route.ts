import type { Command } from 'commander';
import { printUnreachable } from './output.js';
import { questionCommand, readQuestion } from './question.js';
import type { SettingOptions } from './setting.js';

export function routeCommand(): Command {
  return questionCommand('route', 'print a shortest route, drawn where it fits and as legs where it is long', [
    'knightpath route a1 h8',
    'knightpath route 0,0 2e18,7',
    'knightpath route 0,0 20,1 --board 1e9x3 --json',
  ]).action(async (words: string[], options: SettingOptions) => {
    const question = await readQuestion(words, options);
    const route = question.solver.route(question.from, question.to);
    if (!route) return printUnreachable(options.json, question.heading);
    const { printRoute } = await import('./print-route.js');
    printRoute(route, question, options);
  });
}
