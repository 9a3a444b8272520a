// Runs a function's own text on variables in place of values, taking both sides of every branch.
// The subset has no assignment, loop or exception. Whatever is not listed here is refused, never skipped.
import ts from 'typescript';
import { constant } from './arithmetic.js';
import { asBool, binary, call, defined, member, unary } from './operators.js';
import { isConstant } from './terms.js';
import { boolean, branch, eachShape, refuse, UNDEFINED, type Place, type Value } from './values.js';

export type Scope = (name: string, place: Place) => Value;

interface Frame extends Place {
  readonly scope: Scope;
}

export function at<P extends Place>(place: P, node: ts.Node): P {
  const where = (): string => {
    const file = node.getSourceFile();
    const { line } = file.getLineAndCharacterOfPosition(node.getStart());
    return `${file.fileName}:${line + 1} \`${node.getText().split('\n')[0]}\``;
  };
  return { ...place, where };
}

export function evaluate(node: ts.Expression, outer: Frame): Value {
  const frame = at(outer, node);
  const value = (part: ts.Expression): Value => evaluate(part, frame);
  const later = (part: ts.Expression) => (inner: Frame) => evaluate(part, inner);

  if (ts.isParenthesizedExpression(node)) return value(node.expression);
  if (ts.isIdentifier(node)) return frame.scope(node.text, frame);
  if (ts.isBigIntLiteral(node)) return { kind: 'bigint', term: BigInt(node.text.slice(0, -1)) };
  if (ts.isNumericLiteral(node) && Number.isSafeInteger(Number(node.text))) return constant(BigInt(node.text));
  if (ts.isStringLiteral(node)) return { kind: 'string', text: node.text };
  if (node.kind === ts.SyntaxKind.TrueKeyword) return boolean(true);
  if (node.kind === ts.SyntaxKind.FalseKeyword) return boolean(false);
  if (ts.isArrayLiteralExpression(node))
    return { kind: 'array', items: node.elements.flatMap((item) => items(item, frame)) };
  if (ts.isObjectLiteralExpression(node)) {
    return { kind: 'object', fields: new Map(node.properties.map((property) => field(property, frame))) };
  }
  if (ts.isArrowFunction(node)) return closure(node, frame.scope);
  if (ts.isPropertyAccessExpression(node)) return member(value(node.expression), node.name.text, frame);
  if (ts.isElementAccessExpression(node)) {
    const index = value(node.argumentExpression);
    if (index.kind !== 'number' || !isConstant(index.term)) return refuse(frame, 'a variable index');
    return member(value(node.expression), String(index.term), frame);
  }
  if (ts.isCallExpression(node)) {
    const values = node.arguments.flatMap((item) => items(item, frame));
    return eachShape(frame, defined(value(node.expression), frame), (callee, inner) => call(callee, values, inner));
  }
  if (ts.isTypeOfExpression(node)) {
    const { kind } = value(node.expression);
    if (kind === 'string' || kind === 'array') return { kind: 'string', text: kind === 'array' ? 'object' : kind };
  }
  if (ts.isPrefixUnaryExpression(node))
    return unary(String(ts.tokenToString(node.operator)), value(node.operand), frame);
  if (ts.isConditionalExpression(node)) {
    return branch(frame, asBool(value(node.condition), frame), later(node.whenTrue), later(node.whenFalse));
  }
  if (ts.isBinaryExpression(node)) {
    const [operator, left] = [node.operatorToken.getText(), value(node.left)];
    if (operator === '&&') return branch(frame, asBool(left, frame), later(node.right), () => boolean(false));
    if (operator === '||') return branch(frame, asBool(left, frame), () => boolean(true), later(node.right));
    return binary(operator, left, value(node.right), frame);
  }
  return refuse(frame, 'this expression');
}

function items(node: ts.Expression, frame: Frame): readonly Value[] {
  if (!ts.isSpreadElement(node)) return [evaluate(node, frame)];
  const spread = evaluate(node.expression, frame);
  return spread.kind === 'array' ? spread.items : refuse(at(frame, node), `a spread of type ${spread.kind}`);
}

function field(node: ts.ObjectLiteralElementLike, frame: Frame): [string, Value] {
  if (node.name && ts.isIdentifier(node.name)) {
    if (ts.isShorthandPropertyAssignment(node)) return [node.name.text, evaluate(node.name, frame)];
    if (ts.isPropertyAssignment(node)) return [node.name.text, evaluate(node.initializer, frame)];
    if (ts.isMethodDeclaration(node)) return [node.name.text, closure(node, frame.scope)];
  }
  return refuse(at(frame, node), 'this property');
}

function bind(target: ts.BindingName, value: Value, frame: Frame): Frame {
  if (ts.isIdentifier(target)) {
    return { ...frame, scope: (name, place) => (name === target.text ? value : frame.scope(name, place)) };
  }
  return [...target.elements].reduce((bound: Frame, part, i) => {
    if (!ts.isBindingElement(part) || part.dotDotDotToken || part.initializer || part.propertyName) {
      return refuse(at(frame, target), 'this pattern');
    }
    const key = ts.isArrayBindingPattern(target) ? String(i) : part.name.getText();
    return bind(part.name, member(value, key, at(frame, part)), bound);
  }, frame);
}

export function isConst(list: ts.VariableDeclarationList): boolean {
  return (list.flags & ts.NodeFlags.BlockScoped) === ts.NodeFlags.Const;
}

/** `after` runs what follows these statements, in its own scope, on the paths that do not return. */
function execute([node, ...rest]: readonly ts.Statement[], outer: Frame, after: (place: Place) => Value): Value {
  if (!node) return after(outer);
  const frame = at(outer, node);
  const onward = ({ path }: Place): Value => execute(rest, { ...frame, path }, after);

  if (ts.isReturnStatement(node)) return node.expression ? evaluate(node.expression, frame) : UNDEFINED;
  if (ts.isBlock(node)) return executeBlock(node, frame, onward);
  if (ts.isIfStatement(node)) {
    const arm = (part?: ts.Statement) => (inner: Frame) => execute(part ? [part] : [], inner, onward);
    const condition = asBool(evaluate(node.expression, frame), frame);
    return branch(frame, condition, arm(node.thenStatement), arm(node.elseStatement));
  }
  if (ts.isExpressionStatement(node) && ts.isCallExpression(node.expression)) {
    evaluate(node.expression, frame);
    return onward(frame);
  }
  if (!ts.isVariableStatement(node)) return refuse(frame, 'this statement');
  const declared = node.declarationList.declarations.reduce(
    (bound: Frame, { name, initializer }) => bind(name, evaluate(initializer as ts.Expression, bound), bound),
    frame,
  );
  return execute(rest, declared, after);
}

function namesIn(target: ts.BindingName): string[] {
  if (ts.isIdentifier(target)) return [target.text];
  return [...target.elements].flatMap((part) => (ts.isBindingElement(part) ? namesIn(part.name) : []));
}

/** A block's constants hide outer ones from its first line on. */
function executeBlock({ statements }: ts.Block, frame: Frame, after: (place: Place) => Value): Value {
  const declarations = statements.filter(ts.isVariableStatement).flatMap((node) => node.declarationList.declarations);
  const own = declarations.flatMap(({ name }) => namesIn(name));
  const scope: Scope = (name, place) =>
    own.includes(name) ? refuse(place, 'a use before the declaration') : frame.scope(name, place);
  return execute(statements, { ...frame, scope }, after);
}

/** `var` and inner functions take effect even where they are never reached. */
function refuseAllButConst(node: ts.Node, place: Place): void {
  if (ts.isFunctionDeclaration(node) || (ts.isVariableDeclarationList(node) && !isConst(node))) {
    refuse(at(place, node), 'a declaration other than const');
  }
  node.forEachChild((child) => refuseAllButConst(child, place));
}

export function closure(node: ts.FunctionLikeDeclaration, scope: Scope): Value {
  const run = (values: readonly Value[], place: Place): Value => {
    const { body, parameters, asteriskToken } = node;
    const plain = parameters.every((parameter) => !parameter.initializer && !parameter.dotDotDotToken);
    const async = ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Async;
    if (!body || !plain || asteriskToken || async) return refuse(at(place, node), 'this kind of function');
    if (values.length < parameters.length) return refuse(place, 'a missing argument');
    refuseAllButConst(body, place);
    const frame = parameters.reduce((bound, { name }, i) => bind(name, values[i], bound), { ...place, scope } as Frame);
    return ts.isBlock(body) ? executeBlock(body, frame, () => UNDEFINED) : evaluate(body, frame);
  };
  return { kind: 'function', call: run };
}
