// What stands round the printed function: its imports, and a program that answers one question a line.

export const LANGUAGES = ['cpp', 'python', 'java', 'rust', 'javascript', 'typescript'] as const;
export type Language = (typeof LANGUAGES)[number];

export const CPP_HEADERS = '#include <algorithm>\n#include <cstdlib>\n';

/** The whole program in each language, made from the function's text and the names of its parameters. */
export const PROGRAMS: Record<Language, (code: string, names: readonly string[]) => string> = {
  cpp: (code, names) => `${CPP_HEADERS}#include <iostream>

${code}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    long long ${names.join(', ')};
    while (std::cin >> ${names.join(' >> ')}) {
        std::cout << knight_distance(${names.join(', ')}) << '\\n';
    }
}`,

  python: (code, names) => `import sys


${code}


def main():
    for line in sys.stdin.buffer:
        if line.strip():
            ${names.join(', ')} = map(int, line.split())
            sys.stdout.write("%d\\n" % knight_distance(${names.join(', ')}))


if __name__ == "__main__":
    main()`,

  // The program reads bytes itself, because StreamTokenizer rounds to doubles, and a string for each line would
  // swell the heap with garbage.
  java: (code, names) => `import java.io.*;

public class Main {
${code.replace(/^/gm, '    ')}

    static final InputStream in = new BufferedInputStream(System.in);
    static int next = ' ';

    static boolean hasNumber() throws IOException {
        while (next >= 0 && next <= ' ') next = in.read();
        return next >= 0;
    }

    static long readNumber() throws IOException {
        if (!hasNumber()) throw new EOFException();
        long sign = next == '-' ? -1 : 1;
        if (next == '-' || next == '+') next = in.read();
        long value = 0;
        do {
            if (next < '0' || next > '9') throw new NumberFormatException();
            value = Math.addExact(Math.multiplyExact(value, 10L), next - '0');
            next = in.read();
        } while (next > ' ');
        return sign * value;
    }

    public static void main(String[] args) throws IOException {
        OutputStream out = new BufferedOutputStream(System.out);
        StringBuilder line = new StringBuilder();
        long[] q = new long[${names.length}];
        while (hasNumber()) {
            for (int i = 0; i < q.length; i++) q[i] = readNumber();
            line.setLength(0);
            line.append(knightDistance(${indexed(names)})).append('\\n');
            for (int i = 0; i < line.length(); i++) out.write(line.charAt(i));
        }
        out.flush();
    }
}`,

  rust: (code, names) => `use std::io::{self, BufRead, BufReader, BufWriter, Write};

${code}

fn main() {
    let mut out = BufWriter::new(io::stdout());
    let mut q: Vec<i64> = Vec::new();
    for line in BufReader::new(io::stdin()).lines() {
        for word in line.unwrap().split_whitespace() {
            q.push(word.parse().unwrap());
            if q.len() == ${names.length} {
                writeln!(out, "{}", knight_distance(${indexed(names)})).unwrap();
                q.clear();
            }
        }
    }
    assert!(q.is_empty(), "The input ends inside a question.");
}`,

  javascript: (code, names) => nodeProgram(code, names, () => ''),
  typescript: (code, names) => nodeProgram(code, names, (type) => `: ${type}`),
};

/** The program uses neither require nor import, so Node runs it both as a script and as a module. */
function nodeProgram(code: string, names: readonly string[], typed: (type: string) => string): string {
  return `${code}

let unread = '';
let question${typed('bigint[]')} = [];

function answer(chunk${typed('Uint8Array | string')})${typed('void')} {
  const words = (unread + chunk).split(/\\s+/);
  unread = words.pop() ?? ''; // The last word may go on in the next chunk.
  let out = '';
  for (const word of words) {
    if (word !== '') question.push(BigInt(word));
    if (question.length === ${names.length}) {
      out += knightDistance(${indexed(names, 'question')}) + '\\n';
      question = [];
    }
  }
  if (!process.stdout.write(out)) process.stdin.pause();
}

process.stdout.on('drain', () => process.stdin.resume());
process.stdin.on('data', answer);
process.stdin.on('end', () => {
  answer('\\n');
  if (question.length > 0) throw new Error('The input ends inside a question.');
});`;
}

/** The function's arguments as entries of an array, such as `q[0], q[1]`. */
function indexed(names: readonly string[], array = 'q'): string {
  return names.map((_, i) => `${array}[${i}]`).join(', ');
}
