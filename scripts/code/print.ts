// Prints a function's syntax tree in another language, node for node. Whatever is not listed here is refused.
import ts from 'typescript';
import type { Syntax } from './languages.js';
import { bodyOf, commentsOn, unprintable } from './syntax.js';

const ARITHMETIC = ['+', '-', '*', '/', '%'];
const COMPARISONS = ['===', '!=='];
const LOGIC = ['&&', '||'];
const CALLS = ['abs', 'max', 'min'];

/** On a board of one size the sides are no parameters, and src/notation/code.ts fills in these gaps. */
const GAPS = new Map([
  ['width - 1n', '{lastX}'],
  ['height - 1n', '{lastY}'],
]);
const SIDES = ['width', 'height'];

function operatorOf(node: ts.Node): string {
  return ts.isBinaryExpression(node) ? node.operatorToken.getText() : '';
}

export function printFunction(declaration: ts.FunctionDeclaration, syntax: Syntax, hasOneSize: boolean): string[] {
  const called = new Set<string>();

  // The source's brackets are kept, and these operators bind alike in all the languages.
  function expression(node: ts.Expression): string {
    const gap = hasOneSize && GAPS.get(node.getText());
    if (gap) return gap;
    if (ts.isIdentifier(node) && !(hasOneSize && SIDES.includes(node.text))) return node.text;
    if (/^-?\d+n$/.test(node.getText())) return node.getText().replace('n', syntax.integerSuffix ?? '');
    if (ts.isParenthesizedExpression(node)) {
      // The formatter brackets a remainder in a sum, which no language needs.
      const isNeedless = operatorOf(node.expression) === '%' && operatorOf(node.parent) === '+';
      return isNeedless ? expression(node.expression) : `(${expression(node.expression)})`;
    }
    if (ts.isCallExpression(node) && CALLS.includes(node.expression.getText())) {
      const [name, operands] = [node.expression.getText(), node.arguments.map(expression)];
      called.add(name);
      return syntax.call(name, operands, ts.isIdentifier(node.arguments[0]) ? operands[0] : `(${operands[0]})`);
    }
    const operator = operatorOf(node);
    if (!ts.isBinaryExpression(node) || ![...ARITHMETIC, ...COMPARISONS, ...LOGIC].includes(operator)) {
      return unprintable(node);
    }
    // Python would read a == b == c as a chain.
    if (COMPARISONS.includes(operator) && COMPARISONS.includes(operatorOf(node.left))) return unprintable(node);
    return `${expression(node.left)} ${syntax.operators[operator] ?? operator} ${expression(node.right)}`;
  }

  /** A choice binds differently from one language to the next, so it may only be a whole result. */
  function result(node: ts.Statement): string {
    const value = (ts.isReturnStatement(node) && node.expression) || unprintable(node);
    if (!ts.isConditionalExpression(value)) return expression(value);
    return syntax.choose(expression(value.condition), expression(value.whenTrue), expression(value.whenFalse));
  }

  function statement(node: ts.Statement, isLast: boolean): string[] {
    if (isLast) return [syntax.finish(result(node))];
    if (ts.isIfStatement(node) && !node.elseStatement) {
      return syntax.returnIf(expression(node.expression), result(node.thenStatement));
    }
    if (!ts.isVariableStatement(node)) return unprintable(node);
    const { declarations } = node.declarationList;
    const values = declarations.map(({ initializer }) => initializer ?? unprintable(node));
    const constants = declarations.map(({ name }, i) => ({ name: name.getText(), value: expression(values[i]) }));
    return [syntax.declare(constants, [...COMPARISONS, ...LOGIC].includes(operatorOf(values[0])))];
  }

  const body = bodyOf(declaration).flatMap((node, i, all) => [
    ...commentsOn(node).map((line) => `${syntax.comment} ${line}`),
    ...statement(node, i === all.length - 1),
  ]);
  const definitions = [...called].flatMap((name) => syntax.definitions?.[name] ?? []);
  const parameters = declaration.parameters.map(({ name }) => name.getText());
  return [
    syntax.open(parameters.filter((name) => !(hasOneSize && SIDES.includes(name)))),
    ...[...definitions, ...body].map((line) => syntax.indent + line),
    ...syntax.close,
  ];
}
