// How each language writes the few forms that the printed functions use.
import type { Language } from '../../src/notation/code-programs.js';

export interface Constant {
  readonly name: string;
  readonly value: string;
}

export interface Syntax {
  readonly indent: string;
  readonly comment: string;
  /** Operators that differ from JavaScript's. */
  readonly operators: Readonly<Record<string, string>>;
  readonly integerSuffix?: string;
  /** `receiver` is the first operand, bracketed if a method could not be called on it as it stands. */
  readonly call: (name: string, operands: string[], receiver: string) => string;
  /** The definitions of abs, max and min, where the language has none for its integers. */
  readonly definitions?: Readonly<Record<string, string>>;
  readonly choose: (condition: string, yes: string, no: string) => string;
  readonly declare: (constants: Constant[], isBoolean: boolean) => string;
  readonly returnIf: (condition: string, value: string) => string[];
  readonly finish: (value: string) => string;
  readonly open: (parameters: string[]) => string;
  readonly close: string[];
}

function list<T>(items: T[], write: (item: T) => string): string {
  return items.map(write).join(', ');
}

function assignments(constants: Constant[]): string {
  return list(constants, ({ name, value }) => `${name} = ${value}`);
}

const LIKE_C = {
  indent: '    ',
  comment: '//',
  operators: { '===': '==', '!==': '!=' },
  choose: (condition, yes, no) => `${condition} ? ${yes} : ${no}`,
  returnIf: (condition, value) => [`if (${condition}) return ${value};`],
  finish: (value) => `return ${value};`,
  close: ['}'],
} satisfies Partial<Syntax>;

/** For the kernel of `batch`. Its abs, max and min are built in. */
export function assemblyScript(name: string): Syntax {
  return {
    ...LIKE_C,
    indent: '  ',
    // A condition is worked out whole, since a branch for each part of it would often be mispredicted.
    operators: { ...LIKE_C.operators, '&&': '&', '||': '|' },
    call: (builtIn, operands) => `${builtIn}<i64>(${operands.join(', ')})`,
    declare: (constants) => `const ${assignments(constants)};`,
    open: (parameters) => `export function ${name}(${list(parameters, (each) => `${each}: i64`)}): i64 {`,
  };
}

/** JavaScript, with the given annotation on each parameter and on the result. */
function likeJavaScript(type: string): Syntax {
  return {
    ...LIKE_C,
    indent: '  ',
    operators: {},
    integerSuffix: 'n',
    call: (name, operands) => `${name}(${operands.join(', ')})`,
    definitions: {
      abs: `const abs = (a${type}) => (a < 0n ? -a : a);`,
      max: `const max = (a${type}, b${type}) => (a > b ? a : b);`,
      min: `const min = (a${type}, b${type}) => (a < b ? a : b);`,
    },
    declare: (constants) => `const ${assignments(constants)};`,
    open: (parameters) => `function knightDistance(${list(parameters, (name) => name + type)})${type} {`,
  };
}

export const SYNTAX: Record<Language, Syntax> = {
  cpp: {
    ...LIKE_C,
    call: (name, operands) => `std::${name}(${operands.join(', ')})`,
    declare: (constants, isBoolean) => `${isBoolean ? 'bool' : 'long long'} ${assignments(constants)};`,
    open: (parameters) => `long long knight_distance(${list(parameters, (name) => `long long ${name}`)}) {`,
  },
  python: {
    indent: '    ',
    comment: '#',
    operators: { ...LIKE_C.operators, '&&': 'and', '||': 'or', '/': '//' },
    call: (name, operands) => `${name}(${operands.join(', ')})`,
    choose: (condition, yes, no) => `${yes} if ${condition} else ${no}`,
    declare: (constants) => `${list(constants, ({ name }) => name)} = ${list(constants, ({ value }) => value)}`,
    returnIf: (condition, value) => [`if ${condition}:`, `    return ${value}`],
    finish: (value) => `return ${value}`,
    open: (parameters) => `def knight_distance(${parameters.join(', ')}):`,
    close: [],
  },
  java: {
    ...LIKE_C,
    call: (name, operands) => `Math.${name}(${operands.join(', ')})`,
    declare: (constants, isBoolean) => `${isBoolean ? 'boolean' : 'long'} ${assignments(constants)};`,
    open: (parameters) => `static long knightDistance(${list(parameters, (name) => `long ${name}`)}) {`,
  },
  rust: {
    ...LIKE_C,
    call: (name, operands, receiver) => `${receiver}.${name}(${operands.slice(1).join(', ')})`,
    choose: (condition, yes, no) => `if ${condition} { ${yes} } else { ${no} }`,
    declare(constants) {
      const [names, values] = [list(constants, ({ name }) => name), list(constants, ({ value }) => value)];
      return constants.length > 1 ? `let (${names}) = (${values});` : `let ${names} = ${values};`;
    },
    returnIf: (condition, value) => [`if ${condition} { return ${value}; }`],
    finish: (value) => value,
    open: (parameters) => `fn knight_distance(${list(parameters, (name) => `${name}: i64`)}) -> i64 {`,
  },
  javascript: likeJavaScript(''),
  typescript: likeJavaScript(': bigint'),
};
