// Runs a program once, without a shell, and comes back in time whatever it does.
import { spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { badInput, quote } from '../../model/errors.js';

export interface Limits {
  readonly seconds: number;
  readonly outputBytes: number;
}

export interface ProgramRun {
  /** `hung` and `flooded` mean that it was killed, for passing the limit on time or on output. */
  readonly ending: 'finished' | 'crashed' | 'hung' | 'flooded';
  readonly exitCode: number | null;
  readonly signal: string | null;
  readonly stdout: string;
  /** Only its end. */
  readonly stderr: string;
}

/** Runs the program on these questions. */
export type Run<Question> = (asked: readonly Question[], seconds: number) => Promise<ProgramRun>;

const STDERR_KEPT = 8192;

/** How long to go on reading after the program has ended, if something that it started keeps the pipes open. */
const DRAIN_MS = 500;

const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const HAS_GROUPS = process.platform !== 'win32';

export async function runProgram(command: readonly string[], input: string, limits: Limits): Promise<ProgramRun> {
  const child = await start(command, input);
  let stopped: 'hung' | 'flooded' | undefined;
  const stop = (reason: typeof stopped): void => {
    stopped ??= reason;
    killGroup(child);
  };
  // A group of its own does not get the terminal's Ctrl-C.
  const interrupt = (signal: NodeJS.Signals): void => {
    killGroup(child);
    process.kill(process.pid, signal);
  };
  for (const signal of INTERRUPTS) process.once(signal, interrupt);

  const chunks: Buffer[] = [];
  let [bytes, stderr] = [0, ''];
  child.stdout?.on('data', (chunk: Buffer) => {
    if (bytes <= limits.outputBytes) chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > limits.outputBytes) stop('flooded');
  });
  child.stderr?.setEncoding('utf8').on('data', (text: string) => (stderr = (stderr + text).slice(-STDERR_KEPT)));

  let timer = setTimeout(stop, limits.seconds * 1000, 'hung');
  child.once('exit', () => {
    clearTimeout(timer);
    killGroup(child);
    // setImmediate comes after a round of reading, so output is not lost on a busy machine.
    timer = setTimeout(() => setImmediate(() => child.stdio.forEach((pipe) => pipe?.destroy())), DRAIN_MS);
  });
  const [exitCode, signal] = (await once(child, 'close')) as [number | null, string | null];
  clearTimeout(timer);
  for (const signal of INTERRUPTS) process.off(signal, interrupt);

  const ending = stopped ?? (exitCode === 0 ? 'finished' : 'crashed');
  return { ending, exitCode, signal, stdout: Buffer.concat(chunks).toString(), stderr };
}

/** Stdin is a file, as on a judge. Node's pipes are sockets, on which /dev/stdin, mmap and fstat's size all fail. */
async function start([program, ...args]: readonly string[], input: string): Promise<ChildProcess> {
  const path = join(tmpdir(), `knightpath-${randomUUID()}`);
  writeFileSync(path, input, { flag: 'wx' });
  const stdin = openSync(path, 'r');
  unlinkSync(path);
  try {
    const child = spawn(program, args, { stdio: [stdin, 'pipe', 'pipe'], detached: HAS_GROUPS });
    await once(child, 'spawn');
    return child;
  } catch (error) {
    throw badInput(`Cannot run ${quote(program)}: ${whyNot(program, error as Error)}`);
  } finally {
    closeSync(stdin);
  }
}

function whyNot(program: string, { code }: NodeJS.ErrnoException): string {
  const forSource = 'Compile source code first, or name its interpreter, as in "-- python3 solution.py".';
  if (code !== 'ENOENT') return `it is not an executable file (${code}). ${forSource}`;
  if (existsSync(program)) {
    return program.includes('/')
      ? 'the interpreter on its #! line is missing, or that line ends in CRLF.'
      : `a program in this folder needs "./" before its name. ${forSource}`;
  }
  if (/\s/.test(program)) return 'there is no such program. No shell is used, so give each word as its own argument.';
  return 'there is no such program. Check its name and PATH.';
}

/** SIGKILL, which cannot be ignored, to the program and to what it has started. */
function killGroup(child: ChildProcess): void {
  child.kill('SIGKILL');
  try {
    if (HAS_GROUPS && child.pid) process.kill(-child.pid, 'SIGKILL');
  } catch {
    // Nothing is left of the group.
  }
}
