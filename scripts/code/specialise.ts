// Turns proofs/printed/source.ts into the functions that are printed. z3 reads the result, so this step is not trusted.
import ts from 'typescript';
import { bodyOf, commentsOn } from './syntax.js';

/** The sides that are known, by the name of their parameter. */
export type Sides = Readonly<Record<string, bigint>>;

/** A condition's text, or its value where the sides decide it. */
function fold(node: ts.Expression, sides: Sides): string | boolean {
  if (ts.isParenthesizedExpression(node)) {
    const inner = fold(node.expression, sides);
    return typeof inner === 'string' ? `(${inner})` : inner;
  }
  if (!ts.isBinaryExpression(node)) return node.getText();
  const [operator, side] = [node.operatorToken.getText(), sides[node.left.getText()]];
  if (operator === '===' && side !== undefined) return `${side}n` === node.right.getText();
  if (operator !== '&&' && operator !== '||') return node.getText();
  const parts = [fold(node.left, sides), fold(node.right, sides)];
  const decisive = operator === '||';
  if (parts.includes(decisive)) return decisive;
  return parts.filter((part) => part !== !decisive).join(` ${operator} `) || !decisive;
}

/** The statements that can run. A final call of `tail` gives way to its body, whose parameters keep their names. */
function reachable(statements: readonly ts.Statement[], tail: ts.FunctionDeclaration, sides: Sides): string[] {
  const kept: string[] = [];
  let comments: string[] = [];
  let before: ts.Statement | undefined;
  for (const node of statements) {
    if (node.getText().startsWith(`return ${tail.name?.text}(`)) {
      return [...kept, ...reachable(bodyOf(tail), tail, sides)];
    }
    // A comment covers a run of ifs, and stands above the first of them that is left.
    const own = commentsOn(node);
    if (own.length > 0 || !before || !ts.isIfStatement(before) || !ts.isIfStatement(node)) comments = own;
    before = node;
    const keep = (text: string): void => {
      kept.push([...comments.splice(0).map((line) => `// ${line}`), text].join('\n'));
    };
    if (!ts.isIfStatement(node)) {
      keep(node.getText());
      continue;
    }
    const condition = fold(node.expression, sides);
    if (condition === false) continue;
    keep(`${condition === true ? '' : `if (${condition}) `}${node.thenStatement.getText()}`);
    if (condition === true) break;
  }
  return kept;
}

export function specialise(
  name: string,
  node: ts.FunctionDeclaration,
  tail: ts.FunctionDeclaration,
  sides: Sides = {},
): string {
  const parameters = node.parameters.map((parameter) => parameter.getText()).join(', ');
  return `export function ${name}(${parameters}): bigint {\n${reachable(bodyOf(node), tail, sides).join('\n')}\n}`;
}
