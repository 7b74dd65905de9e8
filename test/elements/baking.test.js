import { expect } from '@open-wc/testing';
import { corpusFiles, describeCorpus } from '../support/corpus.js';
import { mounted, picture, record, stageOf, takeReports, until } from '../support/elements.js';
import { RIG, exportFiles, region, rigUrl, skeletonJson } from '../support/fixtures.js';
import { colorAt, differingShare, drawnBox } from '../support/pixels.js';
import { publish } from '../support/publish.js';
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

    it('give the events and times of a live skeleton, whatever is changed between two frames', async () => {
      const changes = [
        (child) => (child.speed = 1.7),
        (child) => (child.time = 0.9),
        (child) => child.bonePosition('foot'),
        (child) => (child.hidden = true),
        (child) => (child.hidden = false),
        (child) => void child.play('turn', { mix: 0, delay: 0.1 }),
        (child) => child.stop(),
        (child) => (child.once = true),
      ];
      const logs = [];
      for (const baked of ['baked', '']) {
        const stage = await stageOf(anim(`animation="walk" ${baked}`));
        const events = record(stage, 'spine-event', 'spine-loop', 'spine-complete');
        const log = [];
        for (let frame = 0; frame < 400; frame++) {
          if (frame % 40 === 37) changes[(frame - 37) / 40]?.(stage.firstElementChild);
          stage.advance(1 / 60);
          log.push(`${stage.firstElementChild.time.toFixed(5)} ${events.length}`);
        }
        logs.push(log);
        expect(events.length).to.be.above(10);
      }
      expect(logs[0]).to.eql(logs[1]);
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
        await Object.assign(child, { innerHTML: markup }).ready;
        expect(bakesAfter(() => {})).to.equal(false);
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

describe('baking with no attribute', () => {
  const HERO = '/demo/assets/hero/4.2/hero.json';
  const crowd = (count, attributesAt, stage = '') =>
    stageOf(
      Array.from({ length: count }, (_, at) => {
        const place = `x="${(at % 4) * 45 - 70}" y="${(at >> 2) * 45}" time="${at / 17}" scale="0.15"`;
        return `<spine-anim src="${HERO}" ${attributesAt(at)} ${place} animation="run"></spine-anim>`;
      }).join(''),
      stage,
    );
  const bakedIn = (stage) => [...stage.children].filter(isBaked).length;
  const untilBaked = (stage) => until(() => (stage.advance(0.01), bakedIn(stage) === stage.children.length));
  const restart = (stage) => [...stage.children].forEach((child, at) => (child.time = at / 17));

  it('takes a crowd, and draws it as it plays live', async () => {
    const [automatic, live] = [await crowd(12, () => ''), await crowd(12, () => 'baked="false"')];
    await untilBaked(automatic);
    for (const stage of [automatic, live]) restart(stage);
    for (let frame = 0; frame < 8; frame++) {
      for (const stage of [automatic, live]) stage.advance(1 / 12);
      expect(differingShare(await picture(automatic), await picture(live))).to.be.below(0.005);
    }
    expect([automatic.stats.drawCalls, bakedIn(live)]).to.eql([1, 0]);
  });

  it('leaves a few skeletons live', async () => {
    const stage = await crowd(7, () => '');
    await stage.engine.load('baking');
    for (let frame = 0; frame < 40; frame++) stage.advance(0.01);
    expect(bakedIn(stage)).to.equal(0);
  });

  it('plays live whatever is drawn so large that a vertex would move by half a pixel', async () => {
    const stage = await crowd(12, () => '');
    await untilBaked(stage);
    Object.assign(stage.firstElementChild, { scale: 500, time: 0.21 });
    stage.advance(0);
    expect([isBaked(stage.firstElementChild), isBaked(stage.lastElementChild)]).to.eql([false, true]);
  });

  it('takes no more draw calls where two animations alternate', async () => {
    const stage = await crowd(16, (at) => (at % 2 ? 'animation="idle"' : ''));
    await untilBaked(stage);
    expect(stage.stats.drawCalls).to.equal(1);
  });

  it('mounts many that are told to bake in a handful of frames', async () => {
    const stage = await crowd(100, () => 'baked');
    expect(stage.stats.frames).to.be.below(10);
  });
});

describe('an animation too long to bake at once', () => {
  const longRig = (seconds, keys) => {
    const rotate = Array.from({ length: keys }, (_, at) => ({ time: (at * seconds) / keys, value: at % 2 }));
    const json = skeletonJson(RIG, '4.2');
    const long = { ...json, animations: { long: { bones: { root: { rotate } } } } };
    return publish({ ...exportFiles({ rig: RIG }, '4.2'), 'rig.json': long });
  };
  const bakesByFrame = async (folder, frames) => {
    const stage = await stageOf(
      `<spine-anim src="${folder.url('rig.json')}" animation="long" baked></spine-anim>`,
    );
    expect(colorAt(await picture(stage), 100, 100)).to.equal('red');
    return Array.from({ length: frames }, () => (stage.advance(0.01), isBaked(stage.firstElementChild)));
  };

  it('plays live while it is baked in slices', async () => {
    const baked = await bakesByFrame(await longRig(300, 9000), 40);
    expect([baked[0], baked.at(-1)]).to.eql([false, true]);
  });

  it('plays live for good with 100,000 keys', async () => {
    expect(await bakesByFrame(await longRig(100, 100_000), 40)).not.to.include(true);
  });
});

describeCorpus('a crowd of real exports that is not baked', () => {
  for (const file of corpusFiles.filter((file) =>
    /^spine\/(3\.[78]|4\..)\/spineboy\/.*-pro\.json$/.test(file),
  )) {
    it(`draws ${file} as a skeleton does that is posed by itself`, async () => {
      const tag = `<spine-anim src="/corpus/${file}" baked="false" mix="0" y="70" scale="0.2"></spine-anim>`;
      const stage = await stageOf(tag.repeat(8));
      await stage.engine.load('baking');
      const [own, ...sharing] = stage.children;
      // Taking its skeleton has it posed by itself.
      expect(own.skeleton).to.be.an('object');
      const pictureOf = (shown) => {
        for (const each of stage.children) each.alpha = each === shown ? 1 : 0;
        return picture(stage);
      };
      for (const animation of own.animations) {
        for (const each of stage.children) each.animation = animation;
        stage.advance(0);
        stage.advance(0.01);
        for (const [at, share] of [0.83, 0.27].entries()) {
          own.time = sharing[at].time = share * own.duration;
          const difference = differingShare(await pictureOf(sharing[at]), await pictureOf(own));
          expect(difference, `${animation} at ${share}`).to.be.below(0.001);
        }
      }
    });
  }
});

describeCorpus('bakes of real exports', () => {
  for (const file of corpusFiles.filter((file) => /^spine\/(3\.8|4\.2)\/.*(?<!-ess)\.skel$/.test(file))) {
    it(`draw ${file} as it plays live`, async () => {
      const skin = file.includes('mix-and-match') ? 'full-skins/girl' : '';
      const { worst } = await compareBakedWithLive(`src="/corpus/${file}" skin="${skin}"`);
      expect(worst).to.be.at.most(0.02);
    });
  }
});
