#!/usr/bin/env node
import { CommanderError } from 'commander';
import { readFileSync } from 'node:fs';
import { KnightpathError } from '../model/errors.js';
import { batchCommand } from './commands/batch.js';
import { checkProgramCommand } from './commands/check-program.js';
import { checkRouteCommand } from './commands/check-route.js';
import { codeCommand } from './commands/code.js';
import { costCommand } from './commands/cost.js';
import { countCommand } from './commands/count.js';
import { distanceCommand } from './commands/distance.js';
import { evenCommand } from './commands/even.js';
import { explainCommand } from './commands/explain.js';
import { exploreCommand } from './commands/explore.js';
import { fieldCommand } from './commands/field.js';
import { plainCommand } from './commands/options.js';
import { EXIT, note } from './print/output.js';
import { reachesCommand } from './commands/reaches.js';
import { routeCommand } from './commands/route.js';
import { routesCommand } from './commands/routes.js';
import { testsCommand } from './commands/tests.js';
import { tourCommand } from './commands/tour.js';
import { validateCommand } from './commands/validate.js';
import { verifyCommand } from './commands/verify.js';
import { visitCommand } from './commands/visit.js';
import { walksCommand } from './commands/walks.js';
import { withinCommand } from './commands/within.js';

const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');

const DESCRIPTION =
  'Find distances, routes, counts and tours for a knight or another piece.\n\n' +
  "Distances without obstacles are proved: the knight's on the infinite board and on every rectangle, half-plane and " +
  "quadrant, and every (a, b)-leaper's on the infinite board. Any other question gets an exact answer from tested " +
  'code, or is refused.';

const program = plainCommand('knightpath', DESCRIPTION, [
  'knightpath route a1 h8              names mean the 8x8 board',
  'knightpath a1 h8                    the same: route may be left out',
  'knightpath distance 0,0 1e18,7      coordinates mean the infinite board',
  'knightpath batch queries.txt        one answer a line',
  'knightpath route --help             the options of one command',
])
  .addHelpText('after', '\nExit codes: 0 answered, 1 unreachable or a fault found, 2 bad input, 3 a limit reached.')
  .version((JSON.parse(manifest) as { version: string }).version)
  .configureHelp({ subcommandTerm: (command) => command.name() })
  .commandsGroup('Get help:')
  .helpCommand(true)
  .showHelpAfterError('Add --help for the options and examples.')
  .exitOverride();

const groups = {
  'Get from here to there:': [
    routeCommand,
    distanceCommand,
    evenCommand,
    reachesCommand,
    costCommand,
    visitCommand,
    tourCommand,
  ],
  'See the whole board:': [fieldCommand, exploreCommand],
  'Count:': [countCommand, routesCommand, withinCommand, walksCommand],
  'Solve and set contest problems:': [codeCommand, batchCommand, checkProgramCommand, testsCommand],
  'Understand and check an answer:': [explainCommand, verifyCommand, checkRouteCommand, validateCommand],
};
const commands = Object.values(groups).flat();
for (const [heading, group] of Object.entries(groups)) {
  for (const command of group) program.addCommand(command.copyInheritedSettings(program).helpGroup(heading));
}

/** The start of a square, perhaps in brackets: a name such as `a1` or `Nc3`, or a number such as `3` or `-3`. */
const START_OF_SQUARE = /^[\s([{]*(?:[a-z]{1,3}\d+\b|[^\p{L}\d]?\d)/iu;

/**
 * Node's message for a file, such as "ENOENT: no such file or directory, open 'x'". It captures the cause and the path.
 */
const FILE_ERROR = /^E[A-Z]+: (.*?), \w+ ('.*')$/;

/**
 * Puts `route` before arguments that start with a square, or with an option of route. Any other first word is left for
 * Commander, which suggests the command that a mistyped one may mean.
 */
function withCommand(words: string[]): string[] {
  const [first = ''] = words;
  const startsWithOption = routeCommand.options.some(({ long }) => long === first.split('=')[0]);
  const commandNames = commands.flatMap((command) => [command.name(), ...command.aliases()]);
  const namesCommand = commandNames.some((name) => words.includes(name));
  const meansRoute = START_OF_SQUARE.test(first) || (startsWithOption && !namesCommand);
  return meansRoute ? ['route', ...words] : words;
}

/** Prints an error's message, and returns the exit code. An error that is a bug is thrown on, to show its stack. */
function report(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.badInput;
  if (error instanceof KnightpathError) {
    note(error.message);
    return error.code === 'limit-exceeded' ? EXIT.limit : EXIT.badInput;
  }
  const isFromSystem = error instanceof Error && 'syscall' in error;
  if (!isFromSystem) throw error;
  note(error.message.replace(FILE_ERROR, '$2: $1.'));
  return EXIT.badInput;
}

let closedPipe: Error | undefined;
// A reader such as `head` closes the pipe once it has what it wants. The exit waits one turn of the event loop, so that
// an error that is already on its way still sets the exit code. A command that goes on writing is stopped at once.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.exit(report(error));
  if (closedPipe) process.exit();
  closedPipe = error;
  setImmediate(() => process.exit());
});
// A message that nobody reads changes neither the answer nor the exit code.
process.stderr.on('error', () => {});

program.parseAsync(withCommand(process.argv.slice(2)), { from: 'user' }).catch((error: unknown) => {
  if (error !== closedPipe) process.exitCode = report(error);
});
