// What is worth showing of a program's stderr: its last lines, and the line that names an exception, which a long stack
// trace may have pushed far above them.

const TAIL_LINES = 20;
const TAIL_CHARACTERS = 8192;
const LINE_WIDTH = 200;

/** How runtimes name an exception. The first pattern that matches decides, so the vaguer ones come last. */
const EXCEPTIONS: readonly RegExp[] = [
  // Java.
  /Exception in thread ".*/g,
  // Rust, where a panic's message is on the next line.
  /thread '.{0,100} (?:panicked at .*\r?\n.*|has overflowed its stack)/g,
  // C++ with libstdc++, with libc++, and with a sanitizer.
  /terminate called .*(?:\r?\n +what\(\):.*)?|libc\+\+abi.{0,10} terminating .*|ERROR: \w+Sanitizer.*/g,
  // Python, after the last frame and the few lines of source that it quotes.
  /^ {2}File ".*\r?\n(?: {2}.*\r?\n){0,20}(?<exception>\S.*)/gm,
  // JavaScript, and Java's printStackTrace. The rest of a long message may come before the first frame.
  /^[\w$.]*(?:Error|Exception)(?: \[\w+\])?(?::.*)?(?=\r?\n(?:.*\r?\n){0,50}?[ \t]+at )/gm,
  // JavaScript and Java again, for an exception whose class has any other name.
  /^\S.*(?=\r?\n[ \t]+at )/gm,
];

/** Java prints the exceptions that were wrapped after the outer one, and the root cause last. */
const CAUSE = /^Caused by: .*/gm;

export function tailOf(stderr: string): string[] {
  return linesOf(stderr.slice(-TAIL_CHARACTERS)).slice(-TAIL_LINES);
}

/** The lines that name the last exception, or none. */
export function exceptionIn(stderr: string): string[] {
  for (const pattern of EXCEPTIONS) {
    const match = lastMatch(stderr, pattern);
    if (!match) continue;
    const exception = match.groups?.exception ?? match[0];
    const cause = lastMatch(stderr.slice(match.index), CAUSE)?.[0] ?? '';
    return [exception, cause].flatMap(linesOf);
  }
  return [];
}

function lastMatch(text: string, pattern: RegExp): RegExpExecArray | undefined {
  let last: RegExpExecArray | undefined;
  for (const match of text.matchAll(pattern)) last = match;
  return last;
}

function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trimEnd().replaceAll('\t', '    '))
    .filter((line) => line !== '')
    .map((line) => (line.length > LINE_WIDTH ? `${line.slice(0, LINE_WIDTH)}…` : line));
}
