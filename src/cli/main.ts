#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { readFileSync } from 'node:fs';
import { KnightpathError } from '../errors.js';
import { batchCommand } from './batch.js';
import { checkProgramCommand } from './check-program.js';
import { checkRouteCommand } from './check-route.js';
import { countCommand } from './count.js';
import { distanceCommand } from './distance.js';
import { evenCommand } from './even.js';
import { explainCommand } from './explain.js';
import { exploreCommand } from './explore.js';
import { fieldCommand } from './field.js';
import { withExamples } from './options.js';
import { EXIT, note } from './output.js';
import { routeCommand } from './route.js';
import { routesCommand } from './routes.js';
import { validateCommand } from './validate.js';
import { verifyCommand } from './verify.js';
import { visitCommand } from './visit.js';
import { withinCommand } from './within.js';

const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');

const program = new Command('knightpath')
  .description('How does a knight get from here to there? Exact answers, on any board and at any size.')
  .version((JSON.parse(manifest) as { version: string }).version)
  .showHelpAfterError('Add --help for the options and examples.')
  .exitOverride();

const commands = [
  distanceCommand(),
  routeCommand(),
  evenCommand(),
  fieldCommand(),
  visitCommand(),
  countCommand(),
  routesCommand(),
  withinCommand(),
  explainCommand(),
  verifyCommand(),
  validateCommand(),
  checkRouteCommand(),
  batchCommand(),
  checkProgramCommand(),
  exploreCommand(),
];
for (const command of commands) program.addCommand(command.copyInheritedSettings(program));

withExamples(program, [
  'knightpath route a1 h8              names mean the 8x8 board',
  'knightpath distance 0,0 1e18,7      coordinates mean the infinite board',
  'knightpath batch queries.txt        one answer a line',
  'knightpath route --help             the options of one command',
]).addHelpText('after', '\nExit codes: 0 answered, 1 unreachable or a fault found, 2 bad input, 3 a limit reached.');

/** Commander would take the square -3,4 for an option. A leading space stops that, and the readers skip it. */
function shieldNegatives(words: readonly string[]): string[] {
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  return words.map((word, i) => (i < end && /^-\d/.test(word) ? ` ${word}` : word));
}

function exitCodeOf(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.badInput;
  const fromSystem = error instanceof Error && 'syscall' in error;
  if (!(error instanceof KnightpathError) && !fromSystem) throw error;
  note(error.message);
  return error instanceof KnightpathError && error.code === 'limit-exceeded' ? EXIT.limit : EXIT.badInput;
}

// A reader such as `head` closes the pipe once it has what it wants.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : exitCodeOf(error)),
);

program.parseAsync(shieldNegatives(process.argv.slice(2)), { from: 'user' }).catch((error: unknown) => {
  process.exitCode = exitCodeOf(error);
});
