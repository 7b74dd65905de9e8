// The two steps of Angular's own builder: compile the application ahead of time, and link the libraries.
import { execFileSync } from 'node:child_process';
import linker from '@angular/compiler-cli/linker/babel';
import { transformAsync } from '@babel/core';

const NGC = '../node_modules/@angular/compiler-cli/bundles/src/bin/ngc.js';
execFileSync(process.execPath, [NGC, '-p', 'tsconfig.app.json'], {
  cwd: import.meta.dirname,
  stdio: 'inherit',
});

const transform = (code, filename) =>
  code.includes('ɵɵngDeclare')
    ? transformAsync(code, { filename, plugins: [linker], configFile: false, compact: false })
    : undefined;

export default { plugins: [{ name: 'linker', transform }], ssr: { noExternal: true } };
