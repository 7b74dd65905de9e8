import { defaultReporter } from '@web/test-runner';
import { bundleTests } from './test/runner/bundle-tests.js';
import { browserCommands } from './test/runner/commands.js';
import { serveCorpus } from './test/runner/corpus.js';
import { serveDemo } from './test/runner/demo.js';
import { serveExamples } from './test/runner/examples.js';
import { hideExpectedMisses, serveFiles } from './test/runner/files.js';
import { freePort } from './test/runner/free-port.js';

const browser = await import(`./test/runner/${process.env.TEST_BROWSER ?? 'chromium'}.js`);

export default {
  files: ['test/**/*.test.js', '!test/node/**', '!**/node_modules/**'],
  // The runner reads `localhost` and `127.0.0.1` as "every interface". This spelling binds loopback.
  hostname: '127.1',
  port: await freePort(),
  nodeResolve: true,
  // Real input and animation frames reach only the tab in front.
  concurrency: 1,
  browsers: [browser.launcher()],
  plugins: [bundleTests(), browserCommands(browser.commands), serveExamples()],
  middleware: [browser.middleware ?? [], serveCorpus(), serveFiles(), await serveDemo()].flat(),
  reporters: [hideExpectedMisses(), defaultReporter()],
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 60_000 } },
};
