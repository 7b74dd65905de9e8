import { expect } from '@open-wc/testing';
import * as versions from '../../src/core.ts';
import { pickWarning } from '../../src/versions/cross-reads.js';

const { pickRuntime, runtimesOf, choosePixi, oneSpineVersion, skeletonVersion, applyPrePasses } = versions;

const ascii = (text) => [text.length + 1, ...new TextEncoder().encode(text)];
const exported = (spine, rest) => ({ skeleton: { spine }, ...rest });

function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  return expect.fail('Nothing was thrown.');
}

describe('skeletonVersion', () => {
  it('reads JSON, and both binary headers as bytes, a view or a buffer', () => {
    expect(skeletonVersion(exported('3.8.99'))).to.equal('3.8.99');
    for (const hash of [[1, 2, 3, 4, 5, 6, 7, 8], ascii('Dq1Q0p2Nq9WJ9gmLxp3FURbKp7Y'), [0], [1]]) {
      const bytes = Uint8Array.from([...hash, ...ascii('4.3.75-beta'), 0, 0, 0, 0]);
      const view = Uint8Array.from([9, 9, ...bytes]).subarray(2);
      expect([bytes, bytes.buffer, view].map(skeletonVersion)).to.eql(Array(3).fill('4.3.75-beta'));
    }
  });

  it('says nothing when the file does not', () => {
    const cutOff = Uint8Array.from([1, 2, 3, 4, 5, 6, 7, 8, 7, 52, 46]);
    const silent = [
      undefined,
      null,
      4,
      'text',
      {},
      { skeleton: null },
      exported(''),
      exported('new'),
      cutOff,
    ];
    for (const skeleton of [...silent, new Uint8Array()])
      expect(skeletonVersion(skeleton)).to.equal(undefined);
  });

  it('routes by major.minor, however the version is written', () => {
    const minors = ['4.3', '4.3.75-beta', '4.1-from-4.2.43', 4.2, 4].map((spine) =>
      versions.minorOf(skeletonVersion(exported(spine))),
    );
    expect(minors).to.eql(['4.3', '4.3', '4.1', '4.2', '4.0']);
    expect(['4.10', '3.8', '4.9'].sort(versions.compareMinors)).to.eql(['3.8', '4.9', '4.10']);
  });
});

describe('pickRuntime', () => {
  const describePick = (pick) => (pick ? [pick.runtime.minor, ...pick.prePasses].join(' ') : '-');
  const row = (minor, options) =>
    versions.PIXI_MAJORS.map((pixi) => describePick(pickRuntime(`${minor}.1`, runtimesOf(pixi), options)));

  it('reads each JSON minor as the matrix says', () => {
    expect(row('3.7')).to.eql(['3.7', '3.7', '3.7', '3.7', '-']);
    expect(row('3.8')).to.eql(['3.8', '3.8', '3.8', '3.8', '-']);
    expect(row('4.0')).to.eql(['-', '-', '4.0', '4.1 4.0->4.1', '4.2 4.0->4.1 4.1->4.2']);
    expect(row('4.1')).to.eql(['-', '-', '4.1', '4.1', '4.2 4.1->4.2']);
    expect(row('4.2')).to.eql(['-', '-', '-', '4.2', '4.2']);
    expect(row('4.3')).to.eql(['-', '-', '-', '4.3', '4.3']);
    expect(row('3.3')).to.eql(['-', '-', '-', '-', '-']);
  });

  it('gives a .skel no pre-pass, and a 3.7 one no reader', () => {
    expect(row('3.7', { binary: true })).to.eql(['-', '-', '-', '-', '-']);
    expect(versions.pixiMajorsFor('4.0', { binary: true })).to.eql([6]);
    expect(versions.pixiMajorsFor('4.1', { binary: true })).to.eql([6, 7]);
    expect(versions.pixiMajorsFor('4.1')).to.eql([6, 7, 8]);
  });

  it('takes a pin first, with no pre-pass', () => {
    expect(pickRuntime('4.1.2', runtimesOf(8), { pin: { 4.1: '4.2' } })).to.deep.include({
      step: 'pin',
      prePasses: [],
    });
  });

  it('passes over a pin to the own minor, or to a runtime that is not there', () => {
    for (const pin of [{ 4.2: '4.2' }, { 4.2: '3.8' }]) {
      expect(pickRuntime('4.2.1', runtimesOf(8), { pin }).step).to.equal('exact');
    }
  });

  it('reads an unversioned export only through the "*" pin', () => {
    expect(pickRuntime(undefined, runtimesOf(8))).to.equal(undefined);
    const pin = { [versions.UNVERSIONED]: '4.3' };
    expect(pickRuntime(undefined, runtimesOf(8), { pin }).runtime.minor).to.equal('4.3');
    expect(pickRuntime('3.8.1', runtimesOf(8), { pin })).to.equal(undefined);
  });
});

describe('cross-reads', () => {
  const pinned = (from, to, pixi = 8) => pickRuntime(from, runtimesOf(pixi), { pin: { [from]: to } });

  it('are silent for the own runtime, and name the pre-passes', () => {
    expect(pickWarning(pickRuntime('4.2', runtimesOf(8)), exported('4.2'))).to.equal(undefined);
    expect(pickWarning(pickRuntime('4.0', runtimesOf(8)), exported('4.0.3'), 'a.json')).to.match(
      /a\.json.*4\.0\.3.*4\.0->4\.1 and 4\.1->4\.2/,
    );
  });

  it('name the constraint lists that 4.3 drops from this very export', () => {
    const rigged = exported('4.2.1', { ik: [{}], path: [], physics: [{}] });
    expect(versions.constraintLists(rigged)).to.eql(['ik', 'physics']);
    expect(pickWarning(pinned('4.2', '4.3'), rigged)).to.include('ik, physics constraints');
    expect(pickWarning(pinned('4.2', '4.3'), exported('4.2.1'))).to.include('holds none');
  });

  for (const [from, to, pixi, loss] of [
    ['4.1', '4.3', 8, 'every constraint'],
    ['4.1', '4.2', 8, 'every bone inherits'],
    ['4.0', '4.1', 6, 'converts a 4.0 export itself'],
    ['3.7', '3.8', 5, 'its own minor only'],
  ]) {
    it(`say what ${from} loses on ${to}`, () => {
      expect(pickWarning(pinned(from, to, pixi), exported(from))).to.include(loss);
    });
  }
});

describe('pre-passes', () => {
  const keys = [{ time: 1 }];
  const old = () =>
    exported('4.0.9', {
      bones: [
        { name: 'a', transform: 'noScale' },
        { transform: 'noScale', inherit: 'normal' },
        { name: 'c' },
      ],
      animations: { wobble: { deform: { skin: { slot: { mesh: keys } } } }, still: {} },
    });

  it('keep a linked mesh from following its parent', () => {
    const skins = [{ attachments: { slot: { own: { parent: 'mesh', deform: false }, mesh: {} } } }];
    expect(applyPrePasses({ skins }, ['4.0->4.1']).skins[0].attachments.slot).to.eql({
      own: { parent: 'mesh', deform: false, timelines: false },
      mesh: {},
    });
  });

  it('add the newer keys, and leave the input and its version as they were', () => {
    const input = old();
    const { skeleton, bones, animations } = applyPrePasses(input, ['4.0->4.1', '4.1->4.2']);
    expect(input).to.eql(old());
    expect(skeleton.spine).to.equal('4.0.9');
    expect(bones.map(({ inherit }) => inherit)).to.eql(['noScale', 'normal', undefined]);
    expect(bones[0].transform).to.equal('noScale');
    expect(animations.wobble).to.eql({
      ...input.animations.wobble,
      attachments: { skin: { slot: { mesh: { deform: keys } } } },
    });
    expect(animations.still).to.eql({});
  });

  it('refuse bytes and unknown ids', () => {
    expect(() => applyPrePasses(new Uint8Array(4), ['4.0->4.1'])).to.throw('.skel');
    expect(() => applyPrePasses(old(), ['3.8->4.0'])).to.throw('3.8->4.0');
  });
});

describe('oneSpineVersion', () => {
  it('lets patches and unversioned exports mix', () => {
    expect(oneSpineVersion({ a: '4.2.1', b: '4.2.43', c: undefined })).to.equal('4.2');
    expect(oneSpineVersion([undefined])).to.equal(undefined);
  });

  it('lists the files of each minor, as choosePixi does', () => {
    for (const check of [oneSpineVersion, choosePixi]) {
      const error = thrownBy(() => check({ 'a.json': '4.2.1', 'b.json': '3.8.99', 'c.json': '4.2.2' }));
      expect(error)
        .to.be.instanceOf(versions.MixedSpineVersionsError)
        .and.include({ code: 'mixed-versions' });
      expect(error.filesByMinor).to.eql({ 3.8: ['b.json'], 4.2: ['a.json', 'c.json'] });
      expect(error.message).to.include('3.8 (b.json) and 4.2 (a.json, c.json)');
    }
  });
});

describe('choosePixi', () => {
  it('takes the default of the minor', () => {
    const chosen = ['3.7', '3.8', '4.0', '4.1', '4.2', '4.3'].map((minor) => choosePixi([minor]).pixi);
    expect(chosen).to.eql([4, 4, 7, 7, 8, 8]);
  });

  it('takes the newest Pixi that reads every export when the default does not', () => {
    const choice = choosePixi([{ file: 'a.skel', version: '4.0.1', binary: true }]);
    expect(choice).to.include({ pixi: 6, reason: 'newest' });
    expect(choice.runtimes.map(({ name }) => name)).to.eql(['@pixi-spine/runtime-4.0']);
  });

  it('stays with the default, naming what it skips, when none does', () => {
    const choice = choosePixi([
      { file: 'a.skel', version: '3.7.9', binary: true },
      { file: 'b.json', version: '3.7.9' },
    ]);
    expect(choice).to.include({ pixi: 4, reason: 'partial' });
    expect(choice.message).to.include('skips a.skel');
    expect([choice.perFile['a.skel'], choice.perFile['b.json'].step]).to.eql([undefined, 'exact']);
  });

  it('obeys a pinned Pixi and runtime', () => {
    const choice = choosePixi({ a: '4.2.1' }, { pixi: 7, spine: { 4.2: '4.3' } });
    expect(choice).to.include({ pixi: 7, reason: 'pinned' });
    expect(choice.perFile.a.runtime.minor).to.equal('4.3');
  });
});

describe('UnsupportedSpineVersionError', () => {
  const errorFor = (details) => new versions.UnsupportedSpineVersionError({ file: 'a', ...details });

  it('names the file, its version, the runtimes and the Pixi majors that would read it', () => {
    const error = errorFor({ file: 'old.json', version: '3.8.99', registered: ['4.2', '4.3'] });
    expect(error).to.deep.include({ code: 'unsupported-version', pixiMajors: [4, 5, 6, 7] });
    expect(error.message).to.match(/old\.json.*3\.8\.99.*4\.2, 4\.3.*Pixi 4 or 5 or 6 or 7/);
  });

  it('has a remedy for a 3.7 .skel, an unknown minor and no version', () => {
    const registered = ['3.7'];
    expect(errorFor({ version: '3.7.9', binary: true, registered }).message).to.match(/JSON only.*as JSON/);
    expect(errorFor({ version: '3.3.0', registered }).message).to.include('No Pixi reads 3.3');
    expect(errorFor({ version: undefined, registered }).message).to.include('pin "*"');
  });
});
