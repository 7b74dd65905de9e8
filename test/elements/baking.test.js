import { expect } from '@open-wc/testing';
import { corpusFiles, describeCorpus } from '../support/corpus.js';
import { mounted, picture, record, stageOf, takeReports, until } from '../support/elements.js';
import { RIG, region, rigUrl } from '../support/fixtures.js';
import { colorAt, differingShare, drawnBox } from '../support/pixels.js';
import { compareBakedWithLive, isBaked } from '../support/baking.js';

for (const minor of ['3.8', '4.3']) {
  describe(`bakes, with Spine ${minor}`, () => {
    let src;
    before(async () => (src = await rigUrl(minor)));
    const anim = (attributes = '', children = '') =>
      `<spine-anim src="${src}" ${attributes}>${children}</spine-anim>`;

    for (const [name, url] of [
      ['the test rig', () => src],
      ['the fox', () => `/demo/assets/hero/${minor}/hero.json`],
    ]) {
      it(`draw every animation of ${name} as it plays live`, async () => {
        const { worst, bakes } = await compareBakedWithLive(`src="${url()}"`);
        expect(bakes).to.be.above(0);
        expect(worst).to.be.at.most(0.02);
      });
    }

    it('draw a baked crowd in one call, each with its own time, place, tint and alpha', async () => {
      const crowd = (baked) =>
        [
          'x="-50" time="0.1" tint="#f80"',
          'x="50" rotation="30" speed="2"',
          'y="50" scale="-0.5 0.5" alpha="0.5"',
        ]
          .map((own) => anim(`animation="turn" ${baked} ${own}`))
          .join('');
      const [baked, live] = [await stageOf(crowd('baked')), await stageOf(crowd(''))];
      live.advance(0.3);
      baked.advance(0.3);
      expect([baked.stats.drawCalls, [...baked.children].map(isBaked)]).to.eql([1, [true, true, true]]);
      expect(differingShare(await picture(baked), await picture(live))).to.be.below(0.005);
    });

    it('keep a baked skeleton’s place in the draw order', async () => {
      const stage = await stageOf(
        anim('animation="walk" baked') + anim('skin="cool" x="10"') + anim('animation="walk" baked x="20"'),
      );
      const pixels = await picture(stage);
      expect([85, 95, 105].map((x) => colorAt(pixels, x, 100))).to.eql(['red', 'cyan', 'red']);
    });

    it('keep a baked skeleton’s events, bones and hits', async () => {
      const stage = await stageOf(anim('animation="walk" baked'));
      const [child, events] = [stage.firstElementChild, record(stage, 'spine-event', 'spine-loop')];
      stage.advance(1.5);
      expect(events.map(({ detail }) => detail.int ?? 'loop')).to.eql([1, 2, 'loop', 1]);
      expect(child.bonePosition('foot').x).to.be.closeTo(0, 0.01);
      expect(stage.host.stage.hitTest({ x: 100, y: 140 }).slot).to.equal('foot');
      expect([isBaked(child), colorAt(await picture(stage), 100, 140)]).to.eql([true, 'blue']);
    });

    it('keep a baked skeleton in step with a live one, frame by frame', async () => {
      const twin = (baked) => stageOf(anim(`animation="jump > walk" ${baked}`));
      const stages = [await twin('baked'), await twin('')];
      const logs = stages.map((stage) => record(stage, 'spine-event', 'spine-loop', 'spine-complete'));
      for (let frame = 1; frame <= 170; frame++) {
        const [baked, live] = stages.map((stage, index) => {
          if (frame === 140) stage.firstElementChild.time = 0.1;
          stage.advance(1 / 60);
          return logs[index].splice(0).map(({ type, detail }) => [type, detail]);
        });
        expect(baked, `frame ${frame}`).to.eql(live);
        if (frame % 34) continue;
        expect(differingShare(await picture(stages[0]), await picture(stages[1]))).to.be.below(0.005);
        const [a, b] = stages.map(
          ({ firstElementChild: child }) => child.bonePosition('foot').x + child.time,
        );
        expect(a).to.be.closeTo(b, 1e-3);
      }
      expect(isBaked(stages[0].firstElementChild)).to.equal(true);
    });

    it('play live for as long as a skeleton mixes, has tracks, children or a driven bone', async () => {
      const stage = await stageOf(anim('animation="walk" baked'));
      const child = stage.firstElementChild;
      const bakesAfter = (change) => (change(), stage.advance(0.1), isBaked(child));
      function settles(change) {
        change();
        for (let frame = 0; frame < 6; frame++) stage.advance(0.1);
        return isBaked(child);
      }
      expect(bakesAfter(() => (child.animation = 'idle'))).to.equal(false);
      expect(settles(() => {})).to.equal(true);
      expect(settles(() => (child.animation = 'idle, wave'))).to.equal(false);
      expect(settles(() => (child.animation = 'idle'))).to.equal(true);
      for (const markup of [
        '<spine-group attach="hat"></spine-group>',
        '<spine-bone name="target" x="0"></spine-bone>',
      ]) {
        expect(bakesAfter(() => (child.innerHTML = markup))).to.equal(false);
        expect(bakesAfter(() => child.replaceChildren())).to.equal(true);
      }
    });

    it('bake when asked later, and anew for another skin', async () => {
      const stage = await stageOf(anim('animation="walk"'));
      const child = Object.assign(stage.firstElementChild, { baked: true });
      await until(() => (stage.advance(0), isBaked(child)));
      child.skin = 'cool';
      expect([colorAt(await picture(stage), 100, 100), isBaked(child)]).to.eql(['cyan', true]);
    });

    it('play live on Canvas 2D', async () => {
      const stage = await stageOf(anim('animation="jump" baked time="0.4"'), 'force-canvas');
      expect(colorAt(await picture(stage), 100, 20)).to.equal('green');
    });

    it('draw a bake again after the context is lost', async () => {
      const stage = await stageOf(anim('animation="jump" baked time="0.4"'));
      const { renderer } = stage;
      renderer.gl.getExtension('WEBGL_lose_context').loseContext();
      await until(() => stage.renderer && stage.renderer !== renderer);
      expect([colorAt(await picture(stage), 100, 20), isBaked(stage.firstElementChild)]).to.eql([
        'green',
        true,
      ]);
      takeReports();
    });

    it('free a bake with its export', async () => {
      const { gl } = (await stageOf(anim())).renderer;
      const made = [];
      gl.createTexture = () => made[made.push(WebGL2RenderingContext.prototype.createTexture.call(gl)) - 1];
      const other = await rigUrl(minor, { ...RIG, slots: { ...RIG.slots, body: region('blue', 40) } });
      const visitor = await mounted(
        `<spine-anim src="${other}" animation="walk" baked pixi="8"></spine-anim>`,
      );
      delete gl.createTexture;
      expect(drawnBox(await picture(visitor)).count).to.be.above(0);
      // Its page, the spaced copy of that, and the frames.
      expect(made.map((texture) => gl.isTexture(texture))).to.eql([true, true, true]);
      visitor.remove();
      await until(() => !made.some((texture) => gl.isTexture(texture)));
    });
  });
}

describeCorpus('bakes of real exports', () => {
  for (const file of corpusFiles.filter((file) => /^spine\/(3\.8|4\.2)\/.*(?<!-ess)\.skel$/.test(file))) {
    it(`draw ${file} as it plays live`, async () => {
      const skin = file.includes('mix-and-match') ? 'full-skins/girl' : '';
      const { worst } = await compareBakedWithLive(`src="/corpus/${file}" skin="${skin}"`);
      expect(worst).to.be.at.most(0.02);
    });
  }
});
