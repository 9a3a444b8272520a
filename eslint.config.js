import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

// From the top down, as in docs/architecture.md. A name is a folder or a file of src/.
const LAYERS = [
  ['cli'],
  ['draw'],
  ['notation'],
  ['index', 'certificate', 'chess', 'tour', 'terrain'],
  ['api'],
  ['queries'],
  ['methods'],
  ['search'],
  ['model'],
  ['math'],
];

/** Keeps files from importing the layers above `depth`, or Node: the library runs in browsers too. */
function below(depth, files) {
  const above = LAYERS.slice(0, depth).flat().join('|');
  const patterns = [
    { regex: `^[./]+(${above})(/|\\.js$)`, message: 'Imports point down the layers in docs/architecture.md.' },
    { regex: '^node:', message: 'Only src/cli/ may import from Node.' },
  ];
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['dist', '**/*.generated.ts'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { eqeqeq: 'error' } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['test/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/**', 'scripts/**'],
    rules: { curly: ['error', 'multi-line'], '@typescript-eslint/parameter-properties': 'error' },
  },
  // The vocabulary is whatever no layer claims.
  below(LAYERS.length, ['src/*.ts']),
  LAYERS.map((names, depth) =>
    below(
      depth,
      names.flatMap((name) => [`src/${name}.ts`, `src/${name}/**`]),
    ),
  ).slice(1),
);
