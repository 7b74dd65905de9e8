import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { oldestBrowsers } from './scripts/lint/oldest-browsers.js';

const renderingPackages = {
  regex: '^(pixi|@pixi|spine-p\\d|@esotericsoftware/|unsafe-eval-)',
  message: 'Only the bundles and the Pixi 8 engine import a rendering package. Others are handed theirs.',
};
const renderingValues = { ...renderingPackages, allowTypeImports: true };
const litPackages = { regex: '^(lit|@lit/)', message: 'Lit belongs to the elements.' };
const boundary = (files, ...patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  { ignores: ['**/dist/', '**/.cache/', 'site/'] },
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'always', { null: 'ignore' }], 'prefer-const': 'error' } },
  {
    files: ['**/*.ts'],
    extends: [ts.configs.strict, ts.configs.stylistic],
    // A subclass cannot override a field with a getter.
    rules: { '@typescript-eslint/class-literal-property-style': 'off' },
  },
  {
    files: ['src/**/*.ts', 'elements/**/*.ts'],
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { local: { rules: { 'oldest-browsers': oldestBrowsers } } },
    rules: { 'local/oldest-browsers': 'error' },
  },
  {
    files: ['node/**/*.ts'],
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ['types/**'],
    rules: {
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
    },
  },
  { files: ['elements/**/*.ts'], extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']] },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  { files: ['demo/**/*.js', 'test/**/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['test/**/*.js'], languageOptions: { globals: globals.mocha } },

  boundary(['elements/**'], renderingPackages),
  boundary(['src/**'], renderingValues, litPackages),
  boundary(
    ['src/bundles/**', 'src/spine/cores/**', 'src/renderers/pixi8/**', 'src/engines/{pixi8,installed}.ts'],
    litPackages,
  ),
);
