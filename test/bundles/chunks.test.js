import { expect } from '@open-wc/testing';
import { publish, sourceOf } from '../support/fixtures.js';

/** A copy of the Pixi 8 stack at a URL of its own, with only its entry there to begin with. */
async function stackWithoutChunks() {
  const files = {};
  async function read(name) {
    if (name in files) return;
    files[name] = '';
    files[name] = await (await fetch(`/dist/stacks/pixi8/${name}`)).text();
    await Promise.all(
      [...files[name].matchAll(/["`]\.\/([\w.-]+\.js)["`]/g)].map(([, chunk]) => read(chunk)),
    );
  }
  await read('index.js');
  const { 'index.js': entry, ...chunks } = files;
  const folder = await publish({ 'index.js': entry });
  const { createEngine } = await import(folder.url('index.js'));
  return { engine: createEngine(), restore: () => folder.put(chunks) };
}

const failureOf = (promise) =>
  promise.then(
    () => undefined,
    (error) => error,
  );

describe('a chunk that failed to load', () => {
  it('fails its own use, and is fetched again on the next', async () => {
    const { engine, restore } = await stackWithoutChunks();
    const { spine, surface } = engine;
    const failures = await Promise.all(
      [engine.load('particles'), engine.load('text'), surface.createRenderer({ forceCanvas: true })].map(
        failureOf,
      ),
    );
    expect(failures.map((error) => error?.code)).to.eql(['network', 'network', 'network']);
    expect(failures[0].message).to.match(/particles.*Pixi 8/);
    await spine.prepare(['4.3']);
    expect(() => spine.readSkeleton(sourceOf(engine))).to.throw(/4\.3/);

    await restore();
    await Promise.all([engine.load('particles'), engine.load('text'), spine.prepare(['4.3'])]);
    expect([engine.particles, engine.text].map(Boolean)).to.eql([true, true]);
    expect(spine.runtimeOf(spine.readSkeleton(sourceOf(engine))).minor).to.equal('4.3');
    expect((await surface.createRenderer({ forceCanvas: true })).kind).to.equal('canvas');
  });
});
