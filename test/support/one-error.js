import { expect } from '@open-wc/testing';
import { logged, picture, stageOf, takeReports } from './elements.js';
import { USUAL_MINOR } from './engines.js';
import { RIG, exportFiles, publish } from './fixtures.js';
import { colorAt } from './pixels.js';

/** Asserts one error, in its event, the box and the console, beside a good skeleton that still plays. */
export async function expectOneError({ markup, files, major = 8 }, code, ...parts) {
  const { url } = await publish({ ...exportFiles({ good: RIG, rig: RIG }, USUAL_MINOR[major]), ...files });
  const good = `<spine-anim src="${url('good.json')}" animation="walk"></spine-anim>`;
  const broken = markup?.(url) ?? `<spine-anim src="${url('rig.json')}"></spine-anim>`;
  const stage = await stageOf(broken + good, `pixi="${major}"`);
  await stage.updateComplete;

  const reports = takeReports();
  expect(
    reports.map((report) => `${report.type} ${report.code}`),
    reports[0]?.message,
  ).to.eql([`spine-error ${code}`]);
  const [{ message, target }] = reports;
  for (const part of parts) expect(message).to.include(part);
  expect([target, target.status]).to.eql([stage.firstElementChild, 'error']);
  expect(logged.splice(0)).to.eql([`spine-stage: ${message}`]);
  const box = stage.shadowRoot.querySelector('[part=error]');
  expect([box.textContent, box.childElementCount]).to.eql([message, 0]);

  stage.advance(0.5);
  expect(colorAt(await picture(stage), 100, 140)).to.equal('blue');
}
