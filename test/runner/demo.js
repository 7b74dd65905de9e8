import { buildArt } from '../../art/build.js';
import { demoFiles } from '../../scripts/server/demo.js';

/** Serves `/demo/`, with its art in `/demo/assets/`, as `npm start` does: untransformed and under its CSP. */
export async function serveDemo() {
  await buildArt();
  const handler = demoFiles();
  return (context, next) => {
    if (!context.path.startsWith('/demo/')) return next();
    context.respond = false;
    // Koa starts each response at 404.
    context.status = 200;
    return handler(context.req, context.res);
  };
}
