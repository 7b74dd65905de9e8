import { expect } from '@open-wc/testing';
import { expectNear, placeOf } from './near.js';

function listen(rig) {
  const heard = [];
  const note =
    (verb) =>
    ({ animation: { name } }) =>
      name === '<empty>' || heard.push(`${verb} ${name}`);
  rig.view.state.addListener({ start: note('start'), complete: note('complete') });
  rig.onEvent = (_entry, event) => heard.push(`${event.name} ${event.string}`.trim());
  return heard;
}

function run(rig, seconds, step = 'advance') {
  for (let frame = 0; frame < seconds * 20; frame++) rig[step](0.05);
}

export function trackContract(current) {
  it('moves by any length of step, on several tracks', () => {
    const rig = current.rig();
    rig.play(0, 'idle', { loop: true });
    rig.play(3, 'wave', { loop: true }).timeScale = 0.5;
    rig.advance(10.5);
    expectNear(placeOf(rig, 'body'), [20, 0]);
    expectNear(placeOf(rig, 'hand'), [40, 20]);
    expect(rig.current(0)).to.include({ track: 0, animation: 'idle', loop: true, time: 10.5 });
  });

  it('reports starts, events and completions in order', () => {
    const rig = current.rig();
    const heard = listen(rig);
    rig.play(0, 'walk');
    rig.view.state.addAnimation(0, 'jump', false, 0);
    run(rig, 2);
    expect(heard.join()).to.equal(
      'start walk,step left,step right,complete walk,start jump,land,complete jump',
    );
  });

  it("gives an event's values", () => {
    const rig = current.rig();
    const events = [];
    rig.onEvent = (entry, event) => events.push({ ...event, track: entry.track });
    rig.play(0, 'walk');
    rig.play(1, 'jump');
    rig.advance(0.45);
    expect(events).to.eql([
      { name: 'step', int: 1, float: 0.5, string: 'left', track: 0 },
      { name: 'land', int: 0, float: 0, string: '', audioPath: 'land.wav', volume: 1, balance: 0, track: 1 },
    ]);
  });

  it('reports the same while skipping, and has the pose when asked', () => {
    const [seen, unseen] = ['advance', 'skip'].map((step) => {
      const rig = current.rig();
      const heard = listen(rig);
      rig.play(0, 'jump');
      rig.view.state.addAnimation(0, 'walk', true, 0.3).mixDuration = 0.2;
      const counts = Array.from({ length: 50 }, () => (rig[step](0.053), heard.length));
      return { heard, counts, foot: placeOf(rig, 'foot'), bounds: rig.bounds() };
    });
    expect(seen.heard.length).to.be.above(8);
    expect(unseen).to.eql(seen);
  });

  it('seeks without firing what it passes', () => {
    const rig = current.rig();
    const entry = rig.play(0, 'walk', { loop: true });
    const heard = listen(rig);
    for (const time of [2.5, 0.3, 0.5]) {
      entry.time = time;
      rig.advance(0);
    }
    expectNear(placeOf(rig, 'foot'), [0, 40]);
    rig.advance(0.3);
    expect(heard).to.eql(['step right']);
  });

  it('keeps an entry as it was once the runtime has reused its own', () => {
    const rig = current.rig();
    const first = rig.play(0, 'idle');
    expect(rig.current(0)).to.equal(first);
    rig.advance(0.25);
    rig.clearTrack(0);
    const second = rig.play(0, 'walk');
    first.time = 0.75;
    expect([first.animation, second.animation, second.time]).to.eql(['idle', 'walk', 0]);
  });

  it('crossfades from what played before', () => {
    const rig = current.rig();
    rig.play(0, 'jump');
    rig.advance(0.5);
    rig.play(0, 'wave', { mix: 0.4 });
    run(rig, 0.2);
    expectNear(placeOf(rig, 'body'), [0, -25]);
  });

  it('fades a track out to setup in silence, but leaves the pose of one that is cleared', () => {
    const rig = current.rig();
    rig.play(0, 'jump');
    rig.play(1, 'wave');
    rig.advance(0.5);
    const heard = listen(rig);
    rig.fadeOut(0, 0.1);
    rig.clearTrack(1);
    expect([rig.current(0), rig.current(1)]).to.eql([undefined, undefined]);
    run(rig, 0.5);
    expectNear([...placeOf(rig, 'body'), ...placeOf(rig, 'hand')], [0, 0, 40, 0]);
    expect(heard).to.eql([]);
  });

  it('names the animations that there are, for one that is not', () => {
    expect(() => current.rig().play(0, 'fly')).to.throw(/no animation "fly".*"idle", "walk"/);
  });
}
