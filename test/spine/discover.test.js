import { expect } from '@open-wc/testing';
import {
  discoverGlobalRuntimes,
  esotericAdapter,
  esotericRuntime,
  minorOfRuntime,
  pixiSpineAdapters,
  pixiSpineLegacy,
  pixiSpineModular,
} from '../../src/runtimes.ts';
import { closeGame, openGame } from '../support/games.js';

const minorsOf = (runtimes) => runtimes.map(({ minor }) => minor);

describe("a page's runtimes", () => {
  let [legacy, PIXI] = [];
  before(async () => {
    legacy = (await openGame(5, { minors: ['3.7'] })).PIXI.spine;
    ({ PIXI } = await openGame(7, { minors: ['3.7', '3.8', '4.1', '4.2'] }));
  });
  after(closeGame);

  it('are found with their minors and packages', () => {
    expect(discoverGlobalRuntimes().map(({ minor, name }) => `${minor} ${name}`)).to.eql([
      '3.7 @pixi-spine/runtime-3.7',
      '3.8 @pixi-spine/runtime-3.8',
      '4.1 @pixi-spine/runtime-4.1',
      '4.2 @esotericsoftware/spine-pixi-v7',
    ]);
  });

  it('are found under SpineRuntime_*, once each', () => {
    const scope = { SpineRuntime_37: legacy, SpineRuntime_42: { spine: window.spine }, spine: window.spine };
    expect(minorsOf(discoverGlobalRuntimes(scope))).to.eql(['4.2', '3.7']);
    expect(discoverGlobalRuntimes({ spine: 'a book', PIXI: null, SpineRuntime_x: null })).to.eql([]);
  });

  it('tell their minor', () => {
    const namespaces = [legacy, PIXI.spine38, window.spine, PIXI, undefined];
    expect(namespaces.map(minorOfRuntime)).to.eql(['3.7', '3.8', '4.2', undefined, undefined]);
  });

  it('are refused by the wrapper of another kind, or under another minor', () => {
    expect(() => esotericRuntime(PIXI.spine38)).to.throw(/spine-pixi-v7/);
    expect(() => esotericRuntime(window.spine, '4.3.0')).to.throw(/4\.3\.0.*4\.2/);
    expect(() => pixiSpineLegacy(PIXI.spine)).to.throw(/1\.x or 2\.x/);
    expect(() => pixiSpineModular(PIXI.spine, { 4.1: PIXI.spine38 })).to.throw(/runtime-4\.1/);
  });

  it('bind to their own Pixi alone', () => {
    const adapter = esotericAdapter(esotericRuntime(window.spine, '4.2.116'), PIXI);
    expect(adapter.info).to.include({ minor: '4.2', packageVersion: '4.2.116' });
    const modular = pixiSpineModular(PIXI.spine, { 3.7: PIXI.spine37, 3.8: PIXI.spine38 });
    expect(pixiSpineAdapters(modular, { PIXI }).map(({ readsBinary }) => readsBinary)).to.eql([false, true]);
    expect(() => pixiSpineAdapters([pixiSpineLegacy(legacy)], { PIXI })).to.throw(/another Pixi/);
  });
});
