import { expect } from '@open-wc/testing';
import { at, describeOnEveryRuntime } from '../support/anims.js';
import { stageOf, takeReports } from '../support/elements.js';
import { RIG, exportFiles, publish } from '../support/fixtures.js';

/** At a mix of 1, `arm` turns from pointing right to pointing up, and takes `tip` with it. */
const REACHING = {
  ...RIG,
  bones: { ...RIG.bones, arm: { length: 40 }, tip: { parent: 'arm', x: 40 }, goal: { y: 90 } },
  ik: { reach: { bones: ['arm'], target: 'goal', mix: 0 } },
  animations: { ...RIG.animations, aim: { ik: { reach: [[0, 1]] } } },
};

describeOnEveryRuntime('<spine-constraint>', REACHING, (staged) => {
  it('overrides a mix, keyed or not, and gives it back', async () => {
    const { stage, anim } = await staged(
      'mix="0"',
      '<spine-constraint name="reach" mix="0.5"></spine-constraint>',
    );
    const constraint = anim.firstElementChild;
    expect(at(anim, 'tip')).to.eql([28, -28]);
    constraint.remove();
    expect(at(anim, 'tip')).to.eql([40, 0]);
    Object.assign(anim, { animation: 'aim' }).append(Object.assign(constraint, { mix: 0 }));
    stage.advance(0.1);
    expect(at(anim, 'tip')).to.eql([40, 0]);
    constraint.mix = undefined;
    expect(at(anim, 'tip')).to.eql([0, -40]);
  });
});

describe('<spine-constraint>', () => {
  async function staged(minor, edit, constraint) {
    const files = exportFiles({ rig: REACHING }, minor);
    edit(files['rig.json']);
    const src = (await publish(files)).url('rig.json');
    const stage = await stageOf(
      `<spine-anim src="${src}"><spine-constraint ${constraint}></spine-constraint></spine-anim>`,
    );
    return [stage.firstElementChild, stage.querySelector('spine-constraint')];
  }

  const ONLY_X = { mixRotate: 0, mixX: 0.2, mixY: 0, mixScaleX: 0, mixScaleY: 0, mixShearY: 0 };
  const copying = (mixes) => [{ name: 'copy', order: 1, bones: ['foot'], target: 'target', ...mixes }];

  it('turns on only the channels that a transform constraint uses, in its setup pose or else in its keys', async () => {
    const [bySetup] = await staged(
      '4.2',
      (json) => (json.transform = copying(ONLY_X)),
      'name="copy" mix="0.5"',
    );
    const keyed = (json) => {
      json.transform = copying({ ...ONLY_X, mixX: 0 });
      json.animations.aim.transform = { copy: [ONLY_X] };
    };
    const [byKeys] = await staged('4.2', keyed, 'name="copy" mix="1"');
    const old = copying({ rotateMix: 0, translateMix: 1, scaleMix: 0, shearMix: 0 });
    const [inSpine3] = await staged('3.8', (json) => (json.transform = old), 'name="copy" mix="0.25"');
    expect([bySetup, byKeys, inSpine3].map((anim) => at(anim, 'foot'))).to.eql([[0, 40], [40, 40], [-20, 20]]); // prettier-ignore
  });

  it("sets a slider's time, even where a bone drives it", async () => {
    const slider = { type: 'slider', name: 'lift', animation: 'jump', bone: 'target', property: 'x', local: true, scale: 0.0025 }; // prettier-ignore
    const [anim, constraint] = await staged(
      '4.3',
      (json) => json.constraints.push(slider),
      'name="lift" value="0.4"',
    );
    expect(at(anim, 'body')).to.eql([0, -40]);
    constraint.mix = 0.5;
    expect(at(anim, 'body')).to.eql([0, -20]);
    constraint.remove();
    expect(at(anim, 'body')).to.eql([0, -10]);
  });

  it('warns of an unknown name, and of a value for what is no slider', async () => {
    const [anim, constraint] = await staged('4.2', () => {}, 'name="raech" value="1"');
    constraint.name = 'reach';
    await anim.ready;
    const [unknown, noSlider, ...rest] = takeReports().map(({ message }) => message);
    expect([unknown, rest]).to.eql(['rig.json has no constraint "raech". Use one of "reach".', []]);
    expect(noSlider).to.contain('no slider');
  });
});
