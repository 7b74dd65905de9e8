import { join } from 'node:path';
import { ROOT } from './shared.js';

const STAND_INS = { 4: 'src/bundles/pixi4-particles-host.ts', 8: 'src/renderers/pixi8/particles-host.ts' };

/** Pixi 4 and 8 have no `@pixi/*` packages for the particle emitter to import, so it gets a module of ours instead. */
export function particleEmitter(major) {
  return (
    STAND_INS[major] && {
      name: 'particle-emitter',
      resolveId: {
        filter: { id: /^@pixi\// },
        handler: (_, importer) =>
          importer?.includes('particle-emitter.es') ? join(ROOT, STAND_INS[major]) : null,
      },
    }
  );
}
