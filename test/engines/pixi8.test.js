import * as spine43 from '@esotericsoftware/spine-pixi-v8';
import { expect } from '@open-wc/testing';
import * as PIXI from 'pixi.js';
import { createPixi8Engine, pixi8Engine, SpineLayout } from '../../src/index.ts';
import { createPixi8Engine as createBareEngine } from '../../src/pixi8.ts';
import { esotericAdapter, esotericRuntime } from '../../src/runtimes.ts';
import { RIG, exportFiles, mesh, publish, rectangle, sourceOf } from '../support/fixtures.js';
import { createApp } from '../support/games.js';
import { colorInGame } from './drawn.js';

const LAZY_42 = { minor: '4.2', load: () => import('spine-p8-42') };

const minorsOf = (engine) => engine.spine.runtimes.map(({ minor }) => minor);
const read = (engine, minor, description = RIG) =>
  engine.spine.readSkeleton(sourceOf(engine, description, { minor }));

describe("a game's Pixi 8", () => {
  const { warn } = console;
  let app, warnings;
  before(async () => (app = await createApp(PIXI)));
  beforeEach(() => {
    warnings = [];
    console.warn = (...parts) => warnings.push(parts.join(' '));
  });
  afterEach(() => (console.warn = warn));
  after(() => app.destroy());

  it('reads any version, or none, with 4.3 on the default engine, in silence while nothing is lost', () => {
    const bones = [{ name: 'root' }];
    for (const engine of [pixi8Engine, createPixi8Engine()]) {
      for (const spine of ['4.1.24', '4.2.43', '4.3.1', undefined]) {
        const source = {
          name: 'bare',
          skeleton: { skeleton: { spine }, bones },
          atlasText: '',
          textures: {},
        };
        expect(engine.spine.readSkeleton(source)).to.be.instanceOf(spine43.SkeletonData);
      }
    }
    expect(warnings).to.eql([]);
  });

  it('gives the default engine our own core for what 4.3 would misread, unless a pin forces 4.3', async () => {
    const constrained = sourceOf(pixi8Engine, { bones: { arm: {}, aim: {} } }, { minor: '4.2' });
    constrained.skeleton.ik = [{ name: 'reach', bones: ['arm'], target: 'aim' }];
    const linked = sourceOf(pixi8Engine, { slots: { a: mesh('red', rectangle(9, 9)) } }, { minor: '4.2' });
    linked.skeleton.skins[0].attachments.a.b = { type: 'linkedmesh', parent: 'a', path: 'red' };
    for (const source of [constrained, linked]) {
      const layout = new SpineLayout({ autoUpdate: false });
      await layout.createInstancesFromDataArray([{ ...source, name: 'root' }]);
      expect([pixi8Engine.spine.runtimeOf(layout.getSpine('root')).minor, warnings]).to.eql(['4.2', []]);
      layout.destroy();
    }
    const pinned = createPixi8Engine({ pin: { 4.2: '4.3' } }).spine;
    expect(pinned.readSkeleton(constrained) instanceof spine43.SkeletonData).to.equal(true);
    expect(warnings.join()).to.include("loses this export's ik constraints");
  });

  it('builds at once on the default engine, from an older export that 4.3 reads whole', () => {
    const layout = new SpineLayout({ engine: createPixi8Engine(), autoUpdate: false });
    const source = { ...sourceOf(pixi8Engine, RIG, { minor: '4.2' }), name: 'root' };
    expect(layout.createInstancesFromDataArray([source])).to.equal(undefined);
    expect(layout.getSpine('root') instanceof spine43.Spine).to.equal(true);
    layout.destroy();
  });

  it('draws a lazy 4.2 beside 4.3, on a renderer that started before it loaded', async () => {
    const engine = createPixi8Engine({ runtimes: [LAZY_42] });
    expect(await colorInGame(PIXI, engine, read(engine, '4.3'), app)).to.equal('red');
    await engine.spine.prepare(['4.2']);
    const data = read(engine, '4.2');
    expect(engine.spine.runtimeOf(data).minor).to.equal('4.2');
    expect(engine.spine.createRig(data).view.renderPipeId).to.equal('spine-4.2');
    expect(await colorInGame(PIXI, engine, data, app)).to.equal('red');
    expect(warnings).to.eql([]);
  });

  it('adds its own 4.3 only where the game gives none', () => {
    const own = esotericRuntime(spine43, '4.3.99');
    for (const runtime of [own, esotericAdapter(own, PIXI)]) {
      const { runtimes } = createPixi8Engine({ runtimes: [runtime] }).spine;
      expect(runtimes.map(({ packageVersion }) => packageVersion)).to.eql(['4.3.99']);
    }
    expect(minorsOf(createPixi8Engine({ runtimes: [LAZY_42] }))).to.eql(['4.2', '4.3']);
  });

  it('has only the runtimes given in /pixi8, and refuses none', () => {
    expect(minorsOf(createBareEngine({ runtimes: [LAZY_42] }))).to.eql(['4.2']);
    for (const options of [undefined, {}, { runtimes: [] }]) {
      expect(() => createBareEngine(options)).to.throw('no Spine runtime');
    }
  });

  it('routes by version once given options, and reports a pin where it is told to', () => {
    expect(() => read(createPixi8Engine({ runtimes: [] }), '4.2')).to.throw(/runtimes are for 4\.3/);
    const heard = [];
    read(createPixi8Engine({ runtimes: [], pin: { 4.2: '4.3' }, warn: (text) => heard.push(text) }), '4.2');
    expect(heard.join()).to.include('because of a pin');
    expect(warnings).to.eql([]);
  });

  it('reads what Assets loaded with the runtime that its version picks', async () => {
    const engine = createPixi8Engine({ runtimes: [LAZY_42] });
    await engine.spine.prepare(['4.2']);
    for (const minor of ['4.2', '4.3']) {
      const folder = await publish(exportFiles({ rig: RIG }, minor));
      const [skeleton, atlas] = [`${minor}/rig.json`, `${minor}/rig.atlas`];
      await PIXI.Assets.load([skeleton, atlas].map((alias) => ({ alias, src: folder.url(alias.slice(4)) })));
      const data = engine.spine.readSkeletonFromAssets({ skeleton, atlas });
      expect(engine.spine.runtimeOf(data).minor).to.equal(minor);
      expect(await colorInGame(PIXI, engine, data, app)).to.equal('red');
    }
  });

  it("looks for a file that is not there without Pixi's warning", () => {
    expect([pixi8Engine.assets.get('texts.json'), ...warnings]).to.eql([undefined]);
  });
});
