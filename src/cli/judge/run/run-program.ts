// Runs a program once, as a judge does. The run ends within its limits, whatever the program does.
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cannotRun, killGroup, startFailureOf, startGroup } from './process-group.js';
import { exceptionIn, tailOf } from './stderr.js';
import { TemporaryFile } from './temporary-file.js';

export interface Limits {
  readonly seconds: number;
  readonly outputBytes: number;
}

export interface ProgramRun {
  /** `hung` means that the program passed the limit on time, and `flooded` the limit on output. */
  readonly ending: 'finished' | 'crashed' | 'hung' | 'flooded';
  readonly floodedStream: 'stdout' | 'stderr' | undefined;
  readonly exitCode: number | null;
  readonly signal: string | null;
  readonly stdout: string;
  /** Whether the program opened /dev/stdout for writing, which loses whatever it had printed before. */
  readonly emptiedStdout: boolean;
  /** Only the last lines of stderr. */
  readonly stderr: readonly string[];
  /** The lines of stderr that name an exception, wherever they stood. */
  readonly exception: readonly string[];
}

/** Runs the program on these questions. */
export type RunProgram<Question> = (asked: readonly Question[], seconds: number) => Promise<ProgramRun>;

type Streams = Readonly<Record<'stdin' | 'stdout' | 'stderr', TemporaryFile>>;

interface ProgramExit extends Pick<ProgramRun, 'exitCode' | 'signal'> {
  readonly timedOut: boolean;
}

/** Stdout starts with this byte, which is gone if the program empties the file. */
const SENTINEL = '\0';

/** Room for a line of debugging on each of a few million squares. */
const MOST_STDERR_BYTES = 64 << 20;

/** The system's limit applies to every file that the program writes, so it leaves room for a compiler's output. */
const SPARE_FILE_BYTES = 256 << 20;

/** How often the size of the output is checked. In this time a program can write some megabytes at most. */
const FLOOD_CHECK_MS = 10;

/**
 * The signals by which a terminal, a user or a resource limit ends knightpath. The program's group does not get them.
 */
const INTERRUPTS = ['SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGHUP', 'SIGABRT', 'SIGALRM', 'SIGUSR2', 'SIGXCPU'] as const;

/**
 * All three streams are files. Node's pipes are sockets, on which /dev/stdin, /dev/stdout and mmap fail, and on which
 * a Node program that calls process.exit() loses the end of its output.
 */
export async function runProgram(command: readonly string[], input: string, limits: Limits): Promise<ProgramRun> {
  const streams = { stdin: new TemporaryFile(), stdout: new TemporaryFile(), stderr: new TemporaryFile() };
  try {
    streams.stdin.write(input);
    streams.stdout.write(SENTINEL);
    const exit = await runToExit(command, streams, limits);
    const { exitCode, signal } = exit;
    const stderr = streams.stderr.read(MOST_STDERR_BYTES);
    const startFailure = startFailureOf(exitCode, stderr);
    if (startFailure) throw cannotRun(command[0], startFailure);

    const stdout = streams.stdout.read(limits.outputBytes);
    const emptiedStdout = !stdout.startsWith(SENTINEL);
    const floodedStream = findFlood(streams, limits);
    return {
      ending: floodedStream ? 'flooded' : endingOf(exit),
      floodedStream,
      exitCode,
      signal,
      stdout: emptiedStdout ? stdout : stdout.slice(SENTINEL.length),
      emptiedStdout,
      stderr: tailOf(stderr),
      exception: floodedStream === 'stderr' ? [] : exceptionIn(stderr),
    };
  } finally {
    for (const file of Object.values(streams)) file.close();
  }
}

function endingOf({ exitCode, timedOut }: ProgramExit): ProgramRun['ending'] {
  if (timedOut) return 'hung';
  return exitCode === 0 ? 'finished' : 'crashed';
}

async function runToExit(command: readonly string[], streams: Streams, limits: Limits): Promise<ProgramExit> {
  let child: ChildProcess | undefined;
  let timedOut = false;
  const kill = (): void => {
    if (child) killGroup(child);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    kill();
    process.kill(process.pid, signal);
  };

  // The handlers come first, so that there is no moment at which a signal would leave the program running.
  for (const signal of INTERRUPTS) process.once(signal, interrupt);
  const floodCheck = setInterval(() => {
    if (findFlood(streams, limits)) kill();
  }, FLOOD_CHECK_MS);
  const timeLimit = setTimeout(() => {
    timedOut = true;
    kill();
  }, limits.seconds * 1000);
  try {
    const stdio = [streams.stdin.reader, streams.stdout.writer, streams.stderr.writer];
    child = startGroup(command, stdio, limits.outputBytes + SPARE_FILE_BYTES);
    const [exitCode, signal] = (await once(child, 'exit')) as [number | null, string | null];
    // The program may have left processes of its own running.
    kill();
    return { exitCode, signal, timedOut };
  } catch (error) {
    throw cannotRun(command[0], (error as NodeJS.ErrnoException).code);
  } finally {
    clearTimeout(timeLimit);
    clearInterval(floodCheck);
    for (const signal of INTERRUPTS) process.off(signal, interrupt);
  }
}

function findFlood({ stdout, stderr }: Streams, { outputBytes }: Limits): ProgramRun['floodedStream'] {
  if (stdout.size > outputBytes) return 'stdout';
  return stderr.size > MOST_STDERR_BYTES ? 'stderr' : undefined;
}
