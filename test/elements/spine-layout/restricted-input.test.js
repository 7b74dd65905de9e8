import { expect } from '@open-wc/testing';
import { resetMouse, sendKeys, sendMouse, sendTouch } from '../../support/browser.js';
import { mount, takeReports } from '../../support/elements.js';
import { publish, region } from '../../support/fixtures.js';
import { colorsAt, listen, openScene, projectFiles, SKELETONS } from './scene.js';

const [GO, BUY, YES] = [[40, 160], [175, 175], [70, 100]]; // prettier-ignore
const click = (position) => sendMouse({ type: 'click', position });
const press = (key) => sendKeys({ press: key });
const focused = (layout) => layout.shadowRoot.activeElement?.name;
const clicksOf = (names) => names.filter((name) => name.endsWith('_click'));
const labels = (layout) =>
  Array.from(layout.shadowRoot.querySelectorAll('button'), (each) => each.getAttribute('aria-label'));

const plate = (color) => ({ slots: { plate: { color: [[0, color]] } } });
const scaled = (bone, x, y = x) => ({ bones: { [bone]: { scale: [[0, x, y]], rotate: [[0, 45]] } } });
const SCALES = { zero: [0], tiny: [0.01], thin: [0, 1], flat: [1, 0.001] };
const FILES = projectFiles('4.2', {
  root: {
    ...SKELETONS.root,
    bones: { ...SKELETONS.root.bones, spine_popup: {} },
    slots: { ...SKELETONS.root.slots, spine_popup: {} },
    animations: Object.fromEntries(
      Object.entries(SCALES).flatMap(([name, scale]) =>
        ['go', 'button_buy', 'spine_popup'].map((bone) => [`state_${name}/${bone}`, scaled(bone, ...scale)]),
      ),
    ),
  },
  face: { ...SKELETONS.face, animations: { disabled: plate('ff0000ff'), click: plate('00ff00ff') } },
  popup: {
    bones: { button_yes: { x: -30 }, button_no: { x: 30 } },
    slots: { button_yes: region('white', 20), button_no: region('white', 20) },
  },
});

let folder;
before(async () => (folder = await publish(FILES)));
afterEach(() => resetMouse());
const open = (attributes) => openScene({ folder, attributes });

describe('disabled-buttons', () => {
  it('takes a button from the mouse, a finger, the keyboard and code, and plays `disabled`', async () => {
    const { stage, layout } = await open('disabled-buttons="buy popup/yes"');
    const heard = listen(layout);
    await click(BUY);
    expect(getComputedStyle(stage.shadowRoot.elementFromPoint(...BUY)).cursor).not.to.equal('pointer');
    await sendTouch('start', ...YES);
    await sendTouch('end', ...YES);
    expect([layout.press('buy'), heard(), await colorsAt(stage, BUY)]).to.deep.equal([false, [], ['red']]);
    layout.shadowRoot.querySelector('button').focus();
    await press('Tab');
    expect(focused(layout)).to.equal('no');

    await layout.reload();
    expect(await colorsAt(stage, BUY)).to.deep.equal(['red']);
    layout.disabledButtons = null;
    expect([await colorsAt(stage, BUY), layout.press('buy')]).to.deep.equal([['yellow'], true]);
  });

  it('looks disabled when its own click disables it, and gets the focus back afterwards', async () => {
    const { stage, layout } = await open();
    layout.addEventListener('spine-event', ({ detail }) => {
      if (detail.name !== 'buy_click') return;
      layout.disabledButtons = 'buy';
      layout.setText('score', 1);
    });
    const heard = listen(layout);
    layout.shadowRoot.querySelector('[name=buy]').focus();
    await press('Enter');
    await press('Enter');
    expect([clicksOf(heard()), await colorsAt(stage, BUY)]).to.deep.equal([['buy_click'], ['red']]);
    layout.disabledButtons = '';
    await press('Enter');
    expect(clicksOf(heard())).to.deep.equal(['buy_click']);
  });

  it('leaves the focus on a button that is disabled, until the user moves on', async () => {
    const { stage, layout } = await open('modal="root"');
    const buy = layout.shadowRoot.querySelector('[name=buy]');
    const heard = listen(layout);
    buy.focus();
    layout.disabledButtons = 'buy';
    stage.advance(1);
    for (const key of ['Enter', 'Space']) await press(key);
    expect([focused(layout), buy.getAttribute('aria-disabled'), clicksOf(heard())]).to.eql([
      'buy',
      'true',
      [],
    ]);
    const visited = [];
    while (visited.push(await press('Tab').then(() => focused(layout))) < 4);
    expect([visited, buy.disabled]).to.eql([['yes', 'no', 'go', 'yes'], true]);
  });

  it('lets go of a press that is under way, and hovers again once enabled', async () => {
    const { stage, layout } = await open();
    await sendMouse({ type: 'move', position: GO });
    await sendMouse({ type: 'down' });
    const heard = listen(layout);
    layout.disabledButtons = 'go';
    await sendMouse({ type: 'up' });
    layout.disabledButtons = '';
    stage.advance(0);
    expect(heard()).to.deep.equal(['go_up_out', 'go_out', 'go_unhover', 'go_hover']);
  });

  it('warns of names that the layout lacks, and disables the rest', async () => {
    const { layout } = await open('disabled-buttons="stop go" modal="menu"');
    expect(takeReports().map(({ code }) => code)).to.deep.equal(['unknown-button', 'unknown-spine']);
    expect([layout.press('go'), layout.press('buy')]).to.deep.equal([false, true]);
  });
});

describe('modal', () => {
  it('lets only its own buttons be pressed', async () => {
    const { layout } = await open('modal="popup"');
    const heard = listen(layout);
    for (const place of [GO, BUY, YES]) await click(place);
    expect([clicksOf(heard()), layout.press('go')]).to.deep.equal([['yes_click'], false]);
  });

  it('shuts out a layout that hangs outside it, and not one within', async () => {
    const children = `<spine-layout src="${folder.url('popup.json')}" attach="text_score"></spine-layout>`;
    const { stage, layout } = await openScene({ folder, children, attributes: 'modal="popup"' });
    const inner = layout.firstElementChild;
    const heard = listen(inner);
    const isInert = () => inner.shadowRoot.querySelector('button').inert;
    await click([70, 40]);
    expect([heard(), isInert()]).to.deep.equal([[], true]);
    layout.modal = 'root';
    stage.advance(0);
    await click([70, 40]);
    expect([clicksOf(heard()), isInert()]).to.deep.equal([['yes_click'], false]);
  });

  it('takes the focus as its buttons appear, keeps it, and hands it back', async () => {
    const { stage, layout } = await open();
    mount('<button style="margin-top: 300px">After</button>');
    await press('Tab');
    Object.assign(layout, { modal: 'popup', state: 'zero' });
    stage.advance(0);
    layout.state = '';
    stage.advance(0);
    const visited = [focused(layout)];
    for (const shift of ['up', 'up', 'down']) {
      await sendKeys({ [shift]: 'Shift' });
      await press('Tab');
      visited.push(focused(layout));
    }
    await sendKeys({ up: 'Shift' });
    await layout.reload();
    await press('Tab');
    layout.modal = null;
    stage.advance(0);
    expect([...visited, focused(layout)]).to.deep.equal(['yes', 'no', 'yes', 'no', 'go']);
  });

  it('takes Tab through the buttons of layouts within it, and back to one outside it', async () => {
    const inner = (id, attributes) =>
      `<spine-layout id="${id}" src="${folder.url('popup.json')}" ${attributes}></spine-layout>`;
    const children = `${inner('out', 'attach="text_score"')}
      <spine-group attach="popup/button_yes">${inner('in', 'y="40"')}</spine-group>`;
    const { stage, layout } = await openScene({ folder, children });
    mount('<button style="margin-top: 300px">After</button>');
    const where = () => `${document.activeElement.id}/${focused(document.activeElement)}`;
    layout.querySelector('#out').shadowRoot.querySelector('[name=no]').focus();
    layout.modal = 'popup';
    stage.advance(0);
    const visited = [where()];
    for (const shift of ['up', 'up', 'up', 'up', 'down']) {
      await sendKeys({ [shift]: 'Shift' });
      await press('Tab');
      visited.push(where());
    }
    await sendKeys({ up: 'Shift' });
    expect(visited).to.eql(['/yes', '/no', 'in/yes', 'in/no', '/yes', 'in/no']);

    layout.querySelector('#in').alpha = 0;
    stage.advance(0);
    expect(where()).to.equal('/yes');
    layout.modal = '';
    stage.advance(0);
    expect(where()).to.equal('out/no');
  });

  it('hands the focus back to HTML that opened it', async () => {
    const { stage, layout } = await open();
    const opener = mount('<button>Rules</button>');
    opener.focus();
    layout.modal = 'popup';
    stage.advance(0);
    expect(focused(layout)).to.equal('yes');
    layout.modal = '';
    stage.advance(0);
    expect(document.activeElement).to.equal(opener);
  });
});

describe("a layout's buttons, for the keyboard and screen readers", () => {
  for (const [state, scale] of Object.entries(SCALES)) {
    it(`leave the tab order at scale ${scale.join(' by ')}`, async () => {
      const { layout } = await open(`state="${state}"`);
      expect(layout.shadowRoot.querySelectorAll('button:not([hidden])')).to.have.length(0);
    });
  }

  it('leave the tab order while the layout is faded out, as they do the pointer', async () => {
    const { stage, layout } = await open();
    const counts = [0, 0.5].map((alpha) => {
      layout.alpha = alpha;
      stage.advance(0);
      return layout.shadowRoot.querySelectorAll('button:not([hidden])').length;
    });
    expect(counts).to.deep.equal([0, 4]);
  });

  it('are named by button-labels, and never by a number alone', async () => {
    const { stage, layout } = await open(`button-labels='{ "go": "Start", "popup/no": "Cancel" }'`);
    expect(labels(layout)).to.deep.equal(['Start', 'Buy now', 'yes', 'Cancel']);
    for (const amount of ['100', '€1.50', '20 EUR', 'x2', '+']) {
      layout.setText('caption', amount);
      stage.advance(0);
      expect(labels(layout)[1]).to.equal(`buy ${amount}`);
    }
    layout.buttonLabels = { buy: 'Raise the bet' };
    stage.advance(0);
    expect(labels(layout)).to.deep.equal(['go', 'Raise the bet', 'yes', 'no']);
    layout.buttonLabels = '{ "buy": 1 }';
    expect(takeReports().map(({ code }) => code)).to.deep.equal(['bad-attribute']);
  });
});
