import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import { OLDEST, oldestBrowsers } from '../../scripts/lint/oldest-browsers.js';

const TOO_NEW = {
  canParse: 'URL.canParse("a")',
  checkVisibility: 'document.body.checkVisibility()',
  ariaLabel: 'Object.assign(document.createElement("p"), { own: 1 }).ariaLabel = "a"',
  states: 'const { states } = document.body.attachInternals()',
  any: 'AbortSignal.any([])',
  requestIdleCallback: 'requestIdleCallback(() => {})',
  VideoFrame: 'new VideoFrame(new Image())',
  ':state': 'css`:host(:state(a)) { top: 0; }`',
  'field-sizing': 'css`p { field-sizing: content; }`',
};
const FINE = [
  'new URL("a").href.at(-1)',
  '[1].toSorted().findLast(Boolean)',
  'document.body.checkVisibility?.()',
  'navigator.userActivation?.hasBeenActive',
  '({ canParse: true }).canParse',
  'css`:host(:is(:state(a), [a])) { inset: 0; }`',
];

it('has the linter refuse what the oldest browsers lack, and nothing else', () => {
  const projectService = { allowDefaultProject: ['sample.ts'], defaultProject: 'tsconfig.json' };
  const config = {
    files: ['*.ts'],
    languageOptions: { parser: ts.parser, parserOptions: { projectService } },
    plugins: { local: { rules: { oldestBrowsers } } },
    rules: { 'local/oldestBrowsers': 'error' },
  };
  const messages = new Linter().verify([...Object.values(TOO_NEW), ...FINE].join(';\n'), config, 'sample.ts');
  assert.deepEqual(
    messages.map(({ message }) => message.split(' ')[0]),
    Object.keys(TOO_NEW),
  );
});

it('holds the line that the README states', () => {
  const { safari, firefox, chrome } = OLDEST;
  assert.ok(
    readFileSync('README.md', 'utf8').includes(`Safari ${safari}, Firefox ${firefox} and Chrome ${chrome}`),
  );
});
