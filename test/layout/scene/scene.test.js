import { expect } from '@open-wc/testing';
import { LIMITS, MixedSpineVersionsError } from '../../../src/core.ts';
import { clipping, point, rectangle, region } from '../../support/fixtures.js';
import { describeLayouts, emptySlots, positionOf, slide } from '../../support/layouts.js';

const block = (color, size = 20) => ({ slots: { art: region(color, size) } });
const holding = (...keys) => ({ slots: emptySlots(...keys.map((key) => `spine_${key}`)) });
const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index);

/** A spine with one `spine_` slot for each key, at the point given as drawn. */
const placing = (places) => ({
  bones: Object.fromEntries(Object.entries(places).map(([key, [x, y]]) => [`spine_${key}`, { x, y: -y }])),
  slots: Object.fromEntries(Object.keys(places).map((key) => [`spine_${key}`, `spine_${key}`])),
});

const idsOf = (layout) => [...layout.spines.keys()];

function parentOf(layout, id) {
  let node = layout.getSpine(id).parent;
  while (node && node !== layout && !layout.spine.idOf(node)) node = node.parent;
  return node === layout ? 'the layout' : node && layout.spine.idOf(node);
}

describeLayouts('building a scene', (kit) => {
  it('nests spines where their slots are, breadth first, under the root alone', async () => {
    const layout = kit.build({
      eye: block('blue', 10),
      root: placing({ head: [40, 0], foot: [-40, 0] }),
      head: placing({ eye: [0, -30] }),
      foot: block('red'),
    });
    expect(idsOf(layout)).to.eql(['root', 'head', 'foot', 'eye']);
    expect(layout.children.map((child) => child.label ?? child.name)).to.eql(['root']);
    expect(layout.multipleInstanceIds).to.eql([]);
    expect(await kit.colorAt(layout, 40, -30)).to.equal('blue');
    expect(await kit.colorAt(layout, -40, 0)).to.equal('red');
    expect(kit.problems).to.eql([]);
  });

  it('duplicates a child that several parents name, and never moves it', async () => {
    const layout = kit.build({
      root: placing({ a: [-40, 0], b: [40, 0] }),
      a: holding('fx'),
      b: holding('fx'),
      fx: block('green'),
    });
    expect(layout.multipleInstanceIds).to.eql(['fx_a', 'fx_b']);
    expect(layout.getSpine('fx')).to.equal(undefined);
    for (const x of [-40, 40]) expect(await kit.colorAt(layout, x, 0)).to.equal('green');
  });

  it('gives five reels of five numbered cells 25 cells, from one parse', () => {
    const sources = kit.sources({
      root: placing(Object.fromEntries(range(5, 1).map((n) => [`reel_${n}`, [n * 10, 0]]))),
      reel: placing(Object.fromEntries(range(5).map((n) => [`cell_${n}`, [0, n * 10]]))),
      cell: block('red'),
    });
    const layout = kit.create();
    layout.createInstancesFromDataArray(sources);
    const cells = [...layout.spine.getSpinesByNamePattern('cell').values()];
    expect(cells).to.have.length(25);
    expect(new Set(cells.map(({ skeleton }) => skeleton.data)).size).to.equal(1);
    for (const reel of range(5, 1))
      for (const cell of range(5))
        expect(positionOf(layout, `cell_${cell}_reel_${reel}`, 'root')).to.eql([reel * 10, cell * 10]);
  });

  it('names a shared child after final ids, though one carrier is deeper than another', () => {
    const layout = kit.build({
      root: holding('fx', 'panel'),
      panel: holding('reel_1', 'reel_2'),
      reel: holding('fx'),
      fx: holding('spark'),
      spark: {},
    });
    expect(idsOf(layout)).to.have.members([
      ...['root', 'panel', 'reel_1', 'reel_2', 'fx_root', 'fx_reel_1', 'fx_reel_2'],
      ...['spark_fx_root', 'spark_fx_reel_1', 'spark_fx_reel_2'],
    ]);
    expect(parentOf(layout, 'spark_fx_reel_2')).to.equal('fx_reel_2');
  });

  it('counts a pool from 1 over all its carriers, and gives a contested member to the last', () => {
    const layout = kit.build({ root: holding('row_1', 'row_2'), row: holding('gem0', 'gem1'), gem: {} });
    expect(idsOf(layout).slice(3)).to.eql(['gem1', 'gem2', 'gem3', 'gem4']);
    expect(range(4, 1).map((n) => parentOf(layout, `gem${n}`))).to.eql(['row_2', null, null, null]);
  });

  it('builds the skeleton of a lone pool slot unattached, and prefers a full name to a pool', () => {
    const layout = kit.build({ root: holding('gem1', 'bar1', 'bar2'), gem: {}, bar: {}, bar1: {}, bar2: {} });
    expect(idsOf(layout)).to.have.members(['root', 'gem', 'bar1', 'bar2']);
    expect(parentOf(layout, 'gem')).to.equal(null);
    expect(layout.multipleInstanceIds).to.eql([]);
  });

  it('keeps unembedded skeletons and skipped children off the origin', async () => {
    const layout = kit.build(
      { root: placing({ gem0: [-40, 0], gem1: [40, 0] }), gem: block('red'), stray: block('blue') },
      { skipAttachingSpinesPatterns: ['gem'] },
    );
    expect(idsOf(layout)).to.eql(['root', 'gem1', 'gem2']);
    for (const x of [-40, 0, 40]) expect(await kit.colorAt(layout, x, 0)).to.equal('clear');

    layout.scene.addSlotChild('root', 'spine_gem0', layout.getSpine('gem1'));
    expect(await kit.colorAt(layout, -40, 0)).to.equal('red');
    layout.scene.addSlotChild('root', 'spine_gem1', layout.getSpine('gem1'));
    layout.advance(0.1);
    expect([await kit.colorAt(layout, -40, 0), await kit.colorAt(layout, 40, 0)]).to.eql(['clear', 'red']);
  });

  it('leaves a slot empty when it names no skeleton', () => {
    const layout = kit.build({ root: holding('missing', 'missing_2', '', 'there'), there: {} });
    expect(idsOf(layout)).to.eql(['root', 'there']);
    expect(kit.problems).to.eql([]);
  });

  it('starts from the root that it is told', () => {
    expect(idsOf(kit.build({ root: {}, menu: holding('a'), a: {} }, { root: 'menu' }))).to.eql(['menu', 'a']);
  });

  it('warns when there is no root, and shows every parentless spine', () => {
    const layout = kit.build({ eye: {}, head: holding('eye'), sky: {} });
    expect(layout.children.map((child) => layout.spine.idOf(child))).to.eql(['head', 'sky']);
    expect(parentOf(layout, 'eye')).to.equal('head');
    expect(kit.problems.map(({ code, level }) => [code, level])).to.eql([['no-root', 'warning']]);
  });

  it('reports a broken child once, and builds the rest', async () => {
    const sources = kit.sources({
      root: holding('bad_1', 'bad_2', 'good'),
      bad: block('mauve'),
      good: block('red'),
    });
    const layout = kit.create();
    layout.createInstancesFromDataArray(sources);
    expect(idsOf(layout)).to.eql(['root', 'good']);
    expect(kit.problems).to.have.length(1);
    expect(kit.problems[0].message).to.match(/^Skipped spine "bad": .*mauve/);
    expect(await kit.colorAt(layout, 0, 0)).to.equal('red');
  });

  it('skips a child that can be read, but not posed', () => {
    const bad = { bones: { goal: {} }, ik: { reach: { bones: [], target: 'goal' } } };
    const layout = kit.build({ root: holding('bad_1', 'bad_2', 'good'), bad, good: {} });
    expect(idsOf(layout)).to.eql(['root', 'good']);
    expect(kit.problems.map(({ code }) => code)).to.eql(['bad-skeleton']);
  });

  it('names a cycle, and builds up to where it closes', () => {
    const layout = kit.build({
      root: holding('a', 'c'),
      a: holding('b'),
      b: holding('a'),
      c: holding('c_1'),
    });
    expect(idsOf(layout)).to.eql(['root', 'a', 'c', 'b']);
    expect(kit.problems.map(({ message }) => /: (.*?)\./.exec(message)[1])).to.eql(['a → b → a', 'c → c']);
  });

  it('builds nothing from mixed versions, and lists the files of each', () => {
    const layout = kit.create();
    const mixed = [...kit.sources({ root: holding('old') }), ...kit.sources({ old: {} }, { minor: '3.7' })];
    expect(() => layout.createInstancesFromDataArray(mixed))
      .to.throw(MixedSpineVersionsError, '3.7 (old)')
      .with.property('code', 'mixed-versions');
    expect(idsOf(layout)).to.eql([]);
  });

  it('builds nothing that nests too deeply or multiplies too far', () => {
    const chain = (length, keysOf) =>
      Object.fromEntries(range(length).map((n) => [n ? `n${n}x` : 'root', holding(...keysOf(`n${n + 1}x`))]));
    const deep = chain(LIMITS.nestingDepth + 2, (id) => [id]);
    const wide = chain(14, (id) => [`${id}_1`, `${id}_2`]);
    for (const [project, unit] of [
      [deep, 'levels'],
      [wide, '5,001 spines'],
    ]) {
      // prettier-ignore
      const layout = kit.create();
      const build = () => layout.createInstancesFromDataArray(kit.sources(project));
      expect(build).to.throw(unit).with.property('code', 'limit');
      expect(idsOf(layout)).to.eql([]);
    }
  });

  it("gives a child its slot's transform, alpha and draw order", async () => {
    const layout = kit.build({
      root: {
        bones: { arm: {} },
        slots: { spine_a: 'arm', cover: region('blue', 20) },
        animations: { go: slide('arm', 50), fade: { slots: { spine_a: { alpha: [[0, 0]] } } } },
      },
      a: block('red', 40),
    });
    expect([await kit.colorAt(layout, 0, 0), await kit.colorAt(layout, 15, 0)]).to.eql(['blue', 'red']);
    layout.animations.playByName('go');
    layout.advance(1);
    expect(await kit.colorAt(layout, 65, 0)).to.equal('red');
    layout.animations.playByName('fade');
    expect(await kit.colorAt(layout, 65, 0)).to.equal('clear');
  });

  it('hides a child with its attachment only where the slot has a point', async () => {
    const off = { attachment: [[0, null]] };
    const layout = kit.build({
      root: {
        bones: { spine_a: { x: -40 }, spine_b: { x: 40 } },
        slots: { spine_a: point(), spine_b: region('blue', 2) },
        animations: { hide: { slots: { spine_a: off, spine_b: off } } },
      },
      a: block('red'),
      b: block('red'),
    });
    expect(await kit.colorAt(layout, -40, 0)).to.equal('red');
    layout.animations.playByName('hide');
    expect([await kit.colorAt(layout, -40, 0), await kit.colorAt(layout, 40, 0)]).to.eql(['clear', 'red']);
  });

  it('clips nested spines by a mask', async () => {
    const layout = kit.build({
      root: {
        slots: { window: clipping(rectangle(40, 40), 'spine_b'), ...emptySlots('spine_a', 'spine_b') },
      },
      a: block('red', 100),
      b: { slots: { art: region('green', 100, 10) } },
    });
    const colors = [];
    for (const [x, y] of [[0, 15], [15, 0], [0, 30], [30, 0]]) colors.push(await kit.colorAt(layout, x, y)); // prettier-ignore
    expect(colors).to.eql(['red', 'green', 'clear', 'clear']);
  });

  it('builds a skeleton that has no atlas and no skins key', () => {
    const [root, child] = kit.sources({ root: placing({ child: [10, 20] }), child: {} });
    delete root.skeleton.skins;
    const layout = kit.create();
    layout.createInstancesFromDataArray([
      { name: 'root', skeleton: root.skeleton },
      { ...child, atlasText: '', textures: {} },
    ]);
    expect(positionOf(layout, 'child', 'root')).to.eql([10, 20]);
    expect(kit.problems).to.eql([]);
  });

  describe('later', () => {
    const mover = {
      bones: { a: {}, b: {} },
      animations: { init: slide('a', 10), 'state_init/b': slide('b', 10) },
    };

    it('creates an unembedded skeleton unplaced, with no init, and copies a child that is in use', () => {
      const layout = kit.build({ root: holding('fx'), popup: { ...mover, ...holding('fx') }, fx: {} });
      const popup = layout.createInstance('popup');
      expect(popup.parent).to.equal(null);
      expect([parentOf(layout, 'fx'), parentOf(layout, 'fx_popup')]).to.eql(['root', 'popup']);
      expect(layout.animations.getActive()).to.eql([]);
      expect(layout.createInstance('popup') === popup).to.equal(true);

      expect(layout.createInstance('nothing')).to.equal(undefined);
      expect(kit.problems.map(({ code }) => code)).to.eql(['unknown-skeleton']);
    });

    it('adds skeletons into the slots that wait, and plays only their plain init', () => {
      const layout = kit.build({ root: { ...mover, ...holding('late_1', 'late_2', 'fx') }, fx: {} });
      const root = layout.getSpine('root');
      layout.advance(1);
      layout.addInstancesFromDataArray(
        kit.sources({ root: {}, late: { ...mover, ...holding('fx') }, stray: {} }),
      );
      expect(layout.getSpine('root') === root).to.equal(true);
      expect(idsOf(layout)).to.eql(['root', 'fx', 'late_1', 'late_2', 'fx_late_1', 'fx_late_2']);
      layout.advance(0.5);
      expect(['a', 'b'].map((bone) => positionOf(layout, 'late_2', bone)[0])).to.eql([5, 0]);
      expect(positionOf(layout, 'root', 'a')).to.eql([10, 0]);
    });

    it('takes a mended skeleton in place of a broken one', () => {
      const layout = kit.build({ root: holding('a'), a: block('mauve') });
      layout.addInstancesFromDataArray(kit.sources({ a: block('red') }));
      expect(parentOf(layout, 'a')).to.equal('root');
    });

    it('names a cycle that an addition closes', () => {
      const layout = kit.build({ root: holding('a') });
      layout.addInstancesFromDataArray(kit.sources({ a: holding('root') }));
      expect(idsOf(layout)).to.eql(['root', 'a']);
      expect(kit.problems[0].message).to.contain('root → a → root');
    });
  });
});
