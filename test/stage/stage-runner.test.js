import { expect } from '@open-wc/testing';
import { StageRunner } from '../../src/stage/stage-runner.js';
import { Stage } from '../../src/stage/stage.js';

describe('a stage’s runner', () => {
  for (const hertz of [60, 75, 120, 144]) {
    it(`keeps to any \`maxFps\` on a display of ${hertz} Hz, and loses no time`, () => {
      for (const maxFps of [10, 24, 30, 45, 50, 59, 60, 90, 200]) {
        const runner = new StageRunner(new Stage(), document.createElement('div'));
        runner.configure({ maxFps });
        const steps = [];
        runner.stage.addTickCallback((seconds) => steps.push(seconds));
        for (let frame = 0; frame < hertz * 10; frame++) runner.tick(1 / hertz);
        runner.release();
        expect(steps.length / 10, `${maxFps}`).to.be.closeTo(Math.min(maxFps, hertz), 0.5);
        expect(steps.reduce((sum, seconds) => sum + seconds)).to.be.closeTo(10, 1 / maxFps);
      }
    });
  }
});
