import { join } from 'node:path';
import { ROOT } from '../build/shared.js';
import { BUILT_FOLDERS, FIRST_PAGE, ownFiles } from '../site/contents.js';
import { staticFiles } from './static-files.js';

/** These run Pixi as it is published, or code that the reader has typed, which a strict policy would stop. */
const WITHOUT_POLICY = /^\/(docs|demo\/(engines|benchmark))\//;

/** Gives a function that builds a folder when it is first asked for, and again once it is out of date. */
function onDemand({ path, build, version = () => '' }) {
  const source = join(ROOT, '.cache/site', path);
  let [built, building] = [undefined, Promise.resolve()];
  function refresh() {
    const wanted = version();
    // The failure goes to the terminal, and the page gets a 404.
    if (wanted !== built) building = building.then(() => build(source)).catch(console.error);
    built = wanted;
    return building;
  }
  return { path, source, refresh };
}

/** The request handler of the manual and the demos. Its URLs are those that `npm run site` writes. */
export function demoFiles() {
  const built = BUILT_FOLDERS.map(onDemand);
  const mounts = Object.fromEntries(
    [...ownFiles(), ...built].map(({ path, source }) => [`/${path}`, source]),
  );
  const strict = staticFiles({
    mounts,
    redirects: { '/': `/${FIRST_PAGE}`, '/docs': '/docs/', '/favicon.ico': '/demo/assets/icon.png' },
    // The encoder of a transparent WebM starts a worker.
    headers: { 'content-security-policy': "default-src 'self'; worker-src blob:" },
  });
  const loose = staticFiles({ mounts });
  return async (request, response) => {
    await built.find(({ path }) => request.url.startsWith(`/${path}`))?.refresh();
    return (WITHOUT_POLICY.test(request.url) ? loose : strict)(request, response);
  };
}
