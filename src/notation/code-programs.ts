// What stands round the printed function: its imports, and a program that answers one question a line.

export const LANGUAGES = ['cpp', 'python', 'java', 'rust', 'javascript'] as const;
export type Language = (typeof LANGUAGES)[number];

export const CPP_HEADERS = '#include <algorithm>\n#include <cstdlib>\n';

/** Each takes the function's text and the names of its parameters. */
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

  // StreamTokenizer would be quicker, but it rounds to doubles.
  java: (code, names) => `import java.io.*;
import java.util.StringTokenizer;

public class Main {
${code.replace(/^/gm, '    ')}

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        for (String line; (line = in.readLine()) != null; ) {
            StringTokenizer words = new StringTokenizer(line);
            if (!words.hasMoreTokens()) continue;
            long[] q = new long[${names.length}];
            for (int i = 0; i < q.length; i++) q[i] = Long.parseLong(words.nextToken());
            out.append(knightDistance(${indexed(names)})).append('\\n');
        }
        System.out.print(out);
    }
}`,

  rust: (code, names) => `use std::io::{self, BufWriter, Read, Write};

${code}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let values: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut out = BufWriter::new(io::stdout());
    for q in values.chunks(${names.length}) {
        writeln!(out, "{}", knight_distance(${indexed(names)})).unwrap();
    }
}`,

  // With neither require nor import, it runs as a script and as a module.
  javascript: (code, names) => `${code}

let input = '';
process.stdin.on('data', (chunk) => (input += chunk));
process.stdin.on('end', () => {
  const words = input.match(/\\S+/g) || [];
  let out = '';
  for (let i = 0; i < words.length; i += ${names.length}) {
    out += knightDistance(...words.slice(i, i + ${names.length}).map(BigInt)) + '\\n';
  }
  process.stdout.write(out);
});`,
};

function indexed(names: readonly string[]): string {
  return names.map((_, i) => `q[${i}]`).join(', ');
}
