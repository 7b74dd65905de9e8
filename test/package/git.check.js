import { it } from 'node:test';
import { createProject, gitUrl, npmInstall } from './consumer.js';
import { assertPlaysFrom, copyArt, launchBrowser, pageWith } from './playing.js';

it('builds as it installs from a git URL, and plays', { timeout: 900_000 }, async (test) => {
  const project = createProject({ 'index.html': pageWith('node_modules/spine-stage/dist/elements.js') });
  await npmInstall(project, await gitUrl());
  await copyArt(project);
  const browser = await launchBrowser();
  test.after(() => browser.close());
  await assertPlaysFrom(browser, project);
});
