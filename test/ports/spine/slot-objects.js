import { expect } from '@open-wc/testing';
import { attachToSlot } from '../../../src/spine/attach-to-slot.ts';
import { clipping, mesh, rectangle, region } from '../../support/fixtures.js';
import { square } from '../scenes.js';
import { expectNear } from './near.js';
import { L_SHAPE } from './poses.js';

export function slotObjectContract(current) {
  function badge(color = '#0ff', size = 10) {
    const node = square(current.engine, color, size);
    node.anchor.set(0.5);
    return node;
  }

  it("moves a slot's node with the bone, before anything is drawn", () => {
    const rig = current.rig();
    const node = badge();
    attachToSlot(rig, 'hat', node);
    rig.play(0, 'turn');
    rig.advance(1);
    expectNear(current.engine.display.toGlobal(node, { x: 5, y: 2 }), { x: 38, y: 5 });
    expect(current.show(rig.view)(40, 0)).to.equal('cyan');
    expect(rig.attached('hat')).to.equal(node);
  });

  it('mirrors and shears it with the bone, whatever the slot shows', () => {
    const bones = { arm: { x: 10, scaleX: -2, shearY: 20, rotation: 30 } };
    const on = (attachment) => ({ bone: 'arm', attachment });
    const slots = { empty: 'arm', image: on(region('red', 4)), net: on(mesh('red', rectangle(4, 4))) };
    const rig = current.rig({ bones, slots });
    const { a, b, c, d, tx, ty } = rig.bone('arm').worldMatrix();
    for (const slot of Object.keys(slots)) {
      const node = badge();
      attachToSlot(rig, slot, node);
      const expected = { x: 3 * a - 7 * c + tx, y: 3 * b - 7 * d + ty };
      expectNear(current.engine.display.toGlobal(node, { x: 3, y: 7 }), expected);
    }
  });

  it("gives it the slot's draw order and alpha", () => {
    const rig = current.rig();
    attachToSlot(rig, 'hat', badge('#0ff', 30));
    const at = current.show(rig.view);
    expect(at(0, -40)).to.equal('cyan');
    rig.play(0, 'shuffle');
    rig.advance(0.6);
    expect([at.again()(0, -40), at.again()(12, -40)]).to.eql(['green', 'cyan']);
    rig.play(1, 'fade');
    rig.advance(0.5);
    expect(at.again()(12, -40)).to.match(/^0,255,255,12\d$/);
  });

  it('shows it only with an attachment, when asked to', () => {
    const rig = current.rig();
    attachToSlot(rig, 'badge', badge(), { followAttachment: true });
    const at = current.show(rig.view);
    rig.play(0, 'blink');
    rig.advance(0.6);
    expect([at(0, 0), at.again()(0, 0)]).to.eql(['cyan', 'red']);
  });

  it('clips it with the slot, and no longer once it is off', () => {
    const rig = current.rig({ slots: { mask: clipping(L_SHAPE, 'socket'), socket: 'root', free: 'root' } });
    const node = badge('#0ff', 100);
    attachToSlot(rig, 'socket', node);
    rig.advance(0);
    const at = current.show(rig.view);
    expect([at(35, -5), at(25, -25), at(-20, 20)]).to.eql(['cyan', 'clear', 'clear']);
    attachToSlot(rig, 'free', node);
    rig.advance(0);
    expect([rig.attached('socket'), at.again()(25, -25)]).to.eql([undefined, 'cyan']);
  });

  it('keeps one clip over several nodes as the rig is moved, and as the clip is', () => {
    const rig = current.rig({
      bones: { mask: {}, left: { x: -20 }, right: { x: 20 } },
      slots: { mask: clipping(rectangle(80, 10), 'right'), left: 'left', right: 'right' },
      animations: { lower: { bones: { mask: { translate: [[0, 0, -12]] } } } },
    });
    attachToSlot(rig, 'left', badge('#0ff', 36));
    attachToSlot(rig, 'right', badge('#f0f', 36));
    rig.advance(0);
    const picture = current.show(rig.view);
    const rows = (...ys) => ys.map((y) => [-20, 20].map((x) => picture.again()(x, y)).join());
    rig.view.parent.position.y += 50;
    expect(rows(50, 62)).to.eql(['cyan,magenta', 'clear,clear']);
    rig.play(0, 'lower');
    rig.advance(0);
    expect(rows(50, 62)).to.eql(['clear,clear', 'cyan,magenta']);
  });

  it('shows a rig and its nodes again when its alpha leaves 0, with no step', () => {
    const rig = current.rig();
    attachToSlot(rig, 'hat', badge());
    rig.view.alpha = 0;
    rig.advance(0);
    const at = current.show(rig.view);
    rig.view.alpha = 1;
    expect([at(0, 0), at.again()(0, 0), at.again()(0, -40)]).to.eql(['clear', 'red', 'cyan']);
  });

  it('tints its own art and not the node', () => {
    const rig = current.rig();
    attachToSlot(rig, 'hat', badge('#fff'));
    rig.setTint(0x00ff00);
    rig.advance(0);
    const at = current.show(rig.view);
    expect([at(40, 40), at(0, -40)]).to.eql(['green', 'white']);
  });

  it('gives a node back intact: when replaced, when detached, and when the rig is destroyed', () => {
    const rig = current.rig();
    const nodes = [badge(), badge(), badge()];
    rig.play(0, 'fade');
    rig.advance(1);
    attachToSlot(rig, 'hat', nodes[0]);
    attachToSlot(rig, 'hat', nodes[1]);
    attachToSlot(rig, 'hand', nodes[2]);
    current.show(rig.view);
    expect(rig.detach('hat')).to.equal(nodes[1]);
    rig.destroy();
    for (const node of nodes) {
      expect(node.parent).to.equal(null);
      expect(current.show(node)(0, 0)).to.equal('cyan');
    }
  });

  it('lets go of a node that is destroyed, or moved elsewhere', () => {
    const rig = current.rig();
    const [destroyed, moved] = [badge(), badge()];
    attachToSlot(rig, 'hat', destroyed);
    attachToSlot(rig, 'hand', moved);
    const at = current.show(rig.view);
    destroyed.destroy();
    attachToSlot(current.rig(), 'hat', moved);
    rig.advance(0.1);
    expect([rig.attached('hat'), rig.attached('hand')]).to.eql([undefined, undefined]);
    expect([at.again()(0, -40), at.again()(40, 40)]).to.eql(['green', 'white']);
  });
}
