// Starts a program in a process group of its own, and ends the group.
import { spawn, type ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { badInput, quote, type KnightpathError } from '../../../model/errors.js';

const IS_POSIX = process.platform !== 'win32';

/** The unit of `ulimit -f`. */
const BLOCK_BYTES = 512;

/** The shell starts its own error messages with this name, which tells them apart from the program's. */
const SHELL_NAME = 'knightpath-shell';
/** The shell's exit codes for a program that it cannot start, and the system's names for those errors. */
const SHELL_ERRORS = new Map([
  [126, 'EACCES'],
  [127, 'ENOENT'],
]);

/**
 * The system itself holds the program's files to `fileBytes`, even while knightpath is suspended or after it is killed.
 * Node cannot set that limit, so a shell does, and then becomes the program. It does not interpret the arguments.
 */
export function startGroup(command: readonly string[], stdio: number[], fileBytes: number): ChildProcess {
  if (!IS_POSIX) return spawn(command[0], command.slice(1), { stdio });
  // If ulimit fails, a lower limit is in force already.
  const script = `ulimit -f ${Math.ceil(fileBytes / BLOCK_BYTES)} 2>/dev/null; exec "$@"`;
  // Unless this variable is 0, .NET maps its code through a sparse file of 2 TB, and so cannot start under any limit.
  const env = { DOTNET_EnableWriteXorExecute: '0', ...process.env };
  return spawn('/bin/sh', ['-c', script, SHELL_NAME, ...command], { stdio, env, detached: true });
}

/** The system's error code, if a run ended because the shell could not start the program. */
export function startFailureOf(exitCode: number | null, stderr: string): string | undefined {
  return exitCode !== null && stderr.startsWith(`${SHELL_NAME}: `) ? SHELL_ERRORS.get(exitCode) : undefined;
}

export function cannotRun(program: string, code: string | undefined): KnightpathError {
  return badInput(`Cannot run ${quote(program)}: ${whyNot(program, code)}`);
}

function whyNot(program: string, code: string | undefined): string {
  const forSource = 'Compile source code first, or name its interpreter, as in "-- python3 solution.py".';
  if (code !== 'ENOENT') return `it is not an executable file (${code}). ${forSource}`;
  if (existsSync(program)) {
    return program.includes('/')
      ? 'the interpreter on its #! line is missing, or that line ends in CRLF.'
      : `a program in this folder needs "./" before its name. ${forSource}`;
  }
  if (/\s/.test(program)) return 'there is no such program. No shell splits it, so give each word as its own argument.';
  return 'there is no such program. Check its name and PATH.';
}

/** Sends SIGKILL, which cannot be ignored, to the program and to the processes that it has started. */
export function killGroup(child: ChildProcess): void {
  child.kill('SIGKILL');
  try {
    if (IS_POSIX && child.pid) process.kill(-child.pid, 'SIGKILL');
  } catch {
    // Nothing is left of the group.
  }
}
