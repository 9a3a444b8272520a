import ts from 'typescript';

export function functionsIn(text: string): Map<string, ts.FunctionDeclaration> {
  const { statements } = ts.createSourceFile('printed.ts', text, ts.ScriptTarget.Latest, true);
  return new Map(statements.filter(ts.isFunctionDeclaration).map((node) => [String(node.name?.text), node]));
}

export function bodyOf(node: ts.FunctionDeclaration): readonly ts.Statement[] {
  return node.body?.statements ?? unprintable(node);
}

/** The lines of comment above a statement, without their slashes. */
export function commentsOn(node: ts.Statement): string[] {
  const text = node.getFullText();
  return (ts.getLeadingCommentRanges(text, 0) ?? []).map(({ pos, end }) => text.slice(pos + '// '.length, end));
}

export function unprintable(node: ts.Node): never {
  throw new Error(`\`${node.getText()}\` is outside the subset that can be printed.`);
}
