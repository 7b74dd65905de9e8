import { expect } from '@open-wc/testing';
import { RIG, region } from '../../support/fixtures.js';

function failureOf(run) {
  try {
    run();
  } catch (error) {
    return error;
  }
  return expect.fail('Nothing was thrown.');
}

export function readingContract(current) {
  const read = (source) => current.engine.spine.readSkeleton(source);

  it('describes an export', () => {
    const { info, data } = current.rig();
    expect(current.engine.spine.describe(data)).to.equal(info);
    expect(info.version).to.contain(current.minor);
    expect([...info.animations.keys()]).to.eql(Object.keys(RIG.animations));
    expect(info.animations.get('jump')).to.equal(0.5);
    expect(info.skins).to.eql(['default', 'cool', 'warm']);
    expect(info.bones).to.eql(['root', ...Object.keys(RIG.bones)]);
    expect(info.slots[4]).to.eql({ name: 'hat', bone: 'head', hasPoint: false });
    expect(info.slots.filter(({ hasPoint }) => hasPoint).map(({ name }) => name)).to.eql(['badge']);
    expect([info.defaultSkinDraws, info.hasPhysics]).to.eql([true, false]);
  });

  it('gives the declared bounds y down, where the export places them', () => {
    const { declaredBounds } = current.rig({ ...RIG, bounds: [-10, 5, 30, 40] }).info;
    expect(declaredBounds).to.eql(
      current.minor === '3.7' ? undefined : { x: -10, y: -45, width: 30, height: 40 },
    );
  });

  it('knows an export whose art is all in skins', () => {
    const rig = current.rig({ slots: { body: 'root' }, skins: { only: { body: region('red', 10) } } });
    expect(rig.info.defaultSkinDraws).to.equal(false);
    expect(rig.bounds()).to.equal(undefined);
  });

  it('parses a source once, and leaves it as it was', () => {
    const source = current.source();
    const before = JSON.stringify(source.skeleton);
    expect(read(source)).to.equal(read(source));
    expect(JSON.stringify(source.skeleton)).to.equal(before);
  });

  it('reads an export with no images and no atlas', () => {
    const data = read({ ...current.source({ slots: { socket: 'root' } }), atlasText: '', textures: {} });
    expect(current.engine.spine.describe(data).slots).to.have.length(1);
  });

  it('names the runtime of its own objects, and of no others', () => {
    const { spine } = current.engine;
    const rig = current.rig();
    expect(spine.runtimeOf(rig.view)).to.equal(spine.runtimeOf(rig.data)).and.to.be.oneOf(spine.runtimes);
    expect(spine.runtimeOf({})).to.equal(undefined);
    expect(() => spine.createRig({})).to.throw(/None of this engine's runtimes/);
  });

  it('names the region that a wrong atlas lacks', () => {
    const error = failureOf(() => read(current.source({ slots: { cape: region('velvet', 10) } })));
    expect(error.code).to.equal('bad-atlas');
    expect(error.message).to.match(/^rig needs the image "velvet"/);
  });

  it('names a page that has no texture', () => {
    const error = failureOf(() => read({ ...current.source(), textures: {} }));
    expect(error.code).to.equal('bad-atlas');
    expect(error.message).to.contain('"palette.png"');
  });

  it('names a skeleton that its runtime cannot read', () => {
    const source = current.source();
    source.skeleton.slots[0].bone = 'nowhere';
    const error = failureOf(() => read(source));
    expect(error.code).to.equal('bad-skeleton');
    expect(error.message).to.match(/^rig could not be read .*bone/i);
  });

  it('refuses a version that no runtime reads', () => {
    const source = current.source();
    source.skeleton.skeleton.spine = '3.3.07';
    expect(failureOf(() => read(source))).to.include({ code: 'unsupported-version', version: '3.3.07' });
  });

  it('finds a region whose name is in any script, composed or not', () => {
    const source = current.source({ slots: { face: region('顔é', 10) } });
    const rig = current.engine.spine.createRig(
      read({ ...source, atlasText: source.atlasText.replace('red', '顔e\u0301') }),
    );
    expect(rig.bounds().width).to.be.closeTo(10, 0.01);
    rig.destroy();
  });

  it('reads from the assets, with a page found beside its atlas', () => {
    const { assets, spine } = current.engine;
    const { skeleton, atlasText, textures } = current.source();
    const entries = {
      'a/rig.json': skeleton,
      'a/rig.atlas': atlasText,
      'a/palette.png': textures['palette.png'],
    };
    const aliases = { skeleton: 'a/rig.json', atlas: 'a/rig.atlas' };
    expect(failureOf(() => spine.readSkeletonFromAssets(aliases)).code).to.equal('not-found');

    for (const [alias, asset] of Object.entries(entries)) assets.set(alias, asset);
    const data = spine.readSkeletonFromAssets(aliases);
    expect(spine.describe(data).skins).to.contain('cool');
    expect(spine.readSkeletonFromAssets(aliases)).to.equal(data);
    for (const alias of Object.keys(entries)) assets.delete(alias);
  });
}
