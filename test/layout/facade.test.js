import { expect } from '@open-wc/testing';
import { SpineLayoutCore } from '../../src/core.ts';
import { region } from '../support/fixtures.js';
import { describeLayouts, emptySlots, positionOf, slide } from '../support/layouts.js';

const PROJECT = {
  root: { slots: emptySlots('spine_cell_1', 'spine_cell_2', 'text_score', 'hook') },
  cell: {
    bones: { tile: {} },
    slots: { tile: region('green', 20) },
    skins: { warm: { tile: region('red', 20) } },
    animations: { 'state_out/slide': slide('tile', 40) },
  },
};

describeLayouts("a layout's own names for its controllers' methods", (kit) => {
  it('play, dress, write, find and hang', async () => {
    const layout = kit.build(PROJECT);
    const playing = layout.playState('out');
    layout.pauseSpineByID('cell_2');
    layout.advance(1);
    expect(['cell_1', 'cell_2'].map((id) => positionOf(layout, id, 'tile')[0])).to.eql([40, 0]);
    layout.applySpineSkin('cell_1', 'warm');
    expect(await kit.colorAt(layout, 40, 0)).to.equal('red');
    layout.stopAllBySpineID('cell_2');
    await Promise.all([playing, layout.setText('score', '7')]);
    layout.addSlotChild('root', 'hook', layout.cloneSpine(layout.getSpineByID('cell_1'), 'cell_3'));
    const cells = layout.getSpinesByNamePattern('cell', { not: ['_2'] });
    expect([layout.getTextVal('score'), [...cells.keys()]]).to.eql(['7', ['cell_1', 'cell_3']]);
    expect([layout.getAnimationsStates(), kit.problems]).to.eql([['out'], []]);
  });

  it('can be overridden, and hide nothing that the container has', () => {
    class Game extends SpineLayoutCore {
      getAnimations() {
        return ['mine', ...super.getAnimations()];
      }
    }
    const game = new Game({ engine: kit.engine, sounds: false });
    expect(game.getAnimations()).to.eql(['mine']);
    game.destroy();
    const container = new kit.engine.display.Container();
    const shared = Object.getOwnPropertyNames(SpineLayoutCore.prototype).filter((name) => name in container);
    expect(shared).to.have.members(['constructor', 'destroy']);
  });
});
