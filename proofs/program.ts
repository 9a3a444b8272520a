// Reads modules of claims, follows their imports into the built code, and turns each claim into goals for the solver.
//
// A claim is an exported function that returns true, or nested arrays of true, for every value of its parameters:
// any integer for a bigint, and any safe integer for a number. One that calls another may take that instance as known.
// The reasoning cannot be circular, because a claim may cite only those that come before it.
// The tag `@induction` lets a claim cite itself too, where its first argument is smaller and not negative.
// The tag `@opaque f g` hides how f and g work, so that z3 reasons from the cited facts and not from their arithmetic.
// The tag `@each n` takes the first parameter as each constant from 0 to n - 1 in turn, so that it can pick from a list.
// The tag `@int64` adds the goals that each bigint result fits in signed 64 bits, and that no dividend is negative.
// The tag `@products` lets z3 know what a product of variables is. Other claims must cite what they need of that.
import { posix } from 'node:path';
import ts from 'typescript';
import { constant, double, MAX_SAFE } from './arithmetic.js';
import { asBool, call, GLOBALS } from './operators.js';
import { all, less, not, or, unknown, within, type Bool, type Term } from './terms.js';
import { at, closure, evaluate, isConst, type Scope } from './translate.js';
import { refuse, UNDEFINED, type Goal, type Place, type Value } from './values.js';

export interface Claim {
  readonly name: string;
  /** The function's comment. */
  readonly says: string;
  readonly variables: readonly string[];
  readonly knowsProducts: boolean;
  readonly goals: () => Goal[];
}

function tagged(node: ts.Node, tag: string): string[] {
  return ts
    .getJSDocTags(node)
    .flatMap(({ tagName, comment }) => (tagName.text === tag ? String(comment).split(' ') : []));
}

function start(node: ts.Node, opaque: readonly string[] = [], citable?: number): Place {
  const int64 = tagged(node, 'int64').length > 0;
  return at({ where: () => '', path: true, goals: [], facts: [], opaque, int64, citable }, node);
}

function parts(result: Value, place: Place): Bool[] {
  if (result.kind === 'array') return result.items.flatMap((item) => parts(item, place));
  if (result.kind !== 'choice') return [asBool(result, place)];
  return [
    ...parts(result.value, place).map((part) => or(not(result.condition), part)),
    ...parts(result.otherwise, place).map((part) => or(result.condition, part)),
  ];
}

/** What a claim says of these values, and the facts that it cites for it. */
function instance(
  node: ts.FunctionDeclaration,
  scope: Scope,
  values: readonly Value[],
  opaque: readonly string[],
  citable?: number,
): [Goal[], Bool[]] {
  const place = start(node, opaque, citable);
  const [count] = tagged(node, 'each');
  const domain = node.parameters.map(({ type }, i) => {
    const value = values[i];
    if (i === 0 && count && value?.kind === 'number') return within(value.term, 0n, BigInt(count) - 1n);
    if (value?.kind === 'bigint' && type?.getText() === 'bigint') return true;
    if (value?.kind === 'number' && type?.getText() === 'number') return within(value.term, -MAX_SAFE, MAX_SAFE);
    return refuse(place, 'a variable that is not of its declared type, bigint or number,');
  });
  const said = parts(call(closure(node, scope), values, place), place).map((holds) => ({ holds, failure: 'false' }));
  const outside = not(all(domain));
  // One line of code is reached many times. Asking about all its visits at once saves hundreds of queries.
  const demands = [...new Set(place.goals.map(({ failure }) => failure))].map((failure) => ({
    holds: all(place.goals.filter((goal) => goal.failure === failure).map(({ holds }) => holds)),
    failure,
  }));
  return [[...demands, ...said].map((goal) => ({ ...goal, holds: or(outside, goal.holds) })), place.facts];
}

function claim(name: string, node: ts.FunctionDeclaration, scope: Scope, index: number): Claim {
  const variables = node.parameters.map(({ name }) => name.getText());
  const values = node.parameters.map(({ type }, i): Value => {
    const term = unknown('Int', variables[i]);
    return type?.getText() === 'number' ? double(term, -MAX_SAFE, MAX_SAFE) : { kind: 'bigint', term };
  });
  const opaque = tagged(node, 'opaque');
  const [count] = tagged(node, 'each').map(Number);
  const comment = ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc)?.comment;
  const goalsAt = (given: readonly Value[], label = ''): Goal[] => {
    const [goals, facts] = instance(node, scope, given, opaque, index);
    const known = all(facts);
    return goals.map(({ holds, failure }) => ({ holds: or(not(known), holds), failure: failure + label }));
  };
  const goalsOfCase = (i: number): Goal[] =>
    goalsAt([constant(BigInt(i)), ...values.slice(1)], ` for ${variables[0]} ${i}`);
  if (count !== undefined && !(Number.isInteger(count) && count > 0)) refuse(start(node), 'this count of cases');
  return {
    name,
    says: String(comment ?? name),
    variables: count ? variables.slice(1) : variables,
    knowsProducts: tagged(node, 'products').length > 0,
    goals: () => (count ? Array.from({ length: count }, (_, i) => goalsOfCase(i)).flat() : goalsAt(values)),
  };
}

/** Whether a claim that cites itself with these values descends, so that the citations cannot go on for ever. */
function descends(node: ts.FunctionDeclaration, [first]: readonly Value[], place: Place): Bool {
  if (first?.kind !== 'bigint') return refuse(place, 'induction on what is not a bigint');
  const own = unknown('Int', node.parameters[0].name.getText());
  return all([not(less(first.term, 0n)), less(first.term, own)]);
}

function citation(node: ts.FunctionDeclaration, scope: Scope, index: number): Value {
  return {
    kind: 'function',
    call(values, place) {
      const { facts, opaque, citable } = place;
      if (citable === undefined) return UNDEFINED;
      const isInductive = index === citable && tagged(node, 'induction').length > 0;
      if (index >= citable && !isInductive) return refuse(place, 'citing a claim that does not come earlier');
      const isAllowed = isInductive ? descends(node, values, place) : true;
      facts.push(...instance(node, scope, values, opaque)[0].map(({ holds }) => or(not(isAllowed), holds)));
      return UNDEFINED;
    },
  };
}

/** A value of the same shape as `sample`, of which nothing is known but that it depends on these operands alone. */
function veil(sample: Value, name: string, operands: Term[], place: Place): Value {
  if (sample.kind === 'bigint') return { ...sample, term: unknown('Int', name, ...operands) };
  if (sample.kind === 'number') return double(unknown('Int', name, ...operands), -MAX_SAFE, MAX_SAFE);
  if (sample.kind === 'boolean') return { ...sample, term: unknown('Bool', name, ...operands) };
  if (sample.kind === 'choice' && sample.otherwise === UNDEFINED) {
    const condition = unknown('Bool', `${name} defined`, ...operands);
    return { ...sample, condition, value: veil(sample.value, name, operands, place) };
  }
  if (sample.kind === 'object') {
    const fields = [...sample.fields].map(
      ([key, field]) => [key, veil(field, `${name} ${key}`, operands, place)] as const,
    );
    return { ...sample, fields: new Map(fields) };
  }
  if (sample.kind !== 'array') return refuse(place, `an opaque result of type ${sample.kind}`);
  return { ...sample, items: sample.items.map((item, i) => veil(item, `${name} ${i}`, operands, place)) };
}

/** The terms that an argument is made of. */
function termsIn(value: Value, place: Place): Term[] {
  if (value.kind === 'object') return [...value.fields.values()].flatMap((field) => termsIn(field, place));
  return 'term' in value ? [value.term] : refuse(place, `an opaque call on a ${value.kind}`);
}

function shapeOf(value: Value): string {
  if (value.kind !== 'object') return value.kind;
  return `{${[...value.fields].map(([key, field]) => `${key} ${shapeOf(field)}`).join()}}`;
}

/** Arguments of each shape give a function of their own. */
function hidden(name: string, real: Value): Value {
  const samples = new Map<string, Value>();
  return {
    kind: 'function',
    call(values, place) {
      const key = `${name} ${values.map(shapeOf).join()}`;
      const operands = values.flatMap((value) => termsIn(value, place));
      const anyValues = values.map((value, i) => veil(value, String(i), [], place));
      const sample = samples.get(key) ?? call(real, anyValues, { ...place, goals: [], facts: [] });
      samples.set(key, sample);
      return veil(sample, key, operands, place);
    },
  };
}

/** The claims of the modules at `paths`, in order. They are proved only if all of them are. */
export function claimsOf(paths: readonly string[], read: (path: string) => string): Claim[] {
  const claims: Claim[] = [];
  const scopes = new Map<string, Scope>();

  // A name is translated when it is used, so a module may also hold functions that are outside the subset.
  function load(path: string): Scope {
    const known = scopes.get(path);
    if (known) return known;
    const names = new Map<string, (place: Place) => Value>();
    const scope: Scope = (name, place) =>
      names.get(name)?.(place) ?? GLOBALS.get(name) ?? refuse(place, `the name ${name}`);
    for (const node of ts.createSourceFile(path, read(path), ts.ScriptTarget.Latest, true).statements) {
      if (ts.isFunctionDeclaration(node) && node.name) {
        const isClaim = paths.includes(path) && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export;
        const name = node.name.text;
        const index = claims.length;
        if (isClaim) claims.push(claim(name, node, scope, index));
        const plain = isClaim ? citation(node, scope, index) : closure(node, scope);
        const veiled = hidden(`${path} ${name}`, plain);
        names.set(name, ({ opaque }) => (opaque.includes(name) ? veiled : plain));
      } else if (ts.isVariableStatement(node) && isConst(node.declarationList)) {
        for (const { name, initializer } of node.declarationList.declarations) {
          if (!ts.isIdentifier(name) || !initializer) return refuse(start(node), 'this declaration');
          names.set(name.text, (place) => evaluate(initializer, { ...place, scope }));
        }
      } else if (ts.isImportDeclaration(node)) {
        const bindings = node.importClause?.namedBindings;
        if (!bindings || !ts.isNamedImports(bindings)) return refuse(start(node), 'this import');
        const source = posix.join(posix.dirname(path), (node.moduleSpecifier as ts.StringLiteral).text);
        for (const { name, propertyName = name } of bindings.elements) {
          names.set(name.text, (place) => load(source)(propertyName.text, place));
        }
      } else if (!ts.isTypeAliasDeclaration(node) && !ts.isInterfaceDeclaration(node)) {
        refuse(start(node), 'this statement');
      }
    }
    scopes.set(path, scope);
    return scope;
  }

  paths.forEach(load);
  return claims;
}
