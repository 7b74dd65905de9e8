import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { closePages } from '../support/pages.js';
import { examplesIn } from './examples.js';
import { problemsOf } from './run-example.js';

const examples = await executeServerCommand('list-examples');

afterEach(closePages);

describe('the examples in the manual', () => {
  for (const example of examples) {
    it(example.title, async () => {
      const problems = await problemsOf(example);
      const code = example.options.expect;
      if (!code) return expect(problems).to.eql([]);
      // Once as an event, and once in the console.
      const openings = problems.map((problem) => problem.split(': ')[0]);
      return expect([...new Set(openings)]).to.have.members([code, 'spine-stage']);
    });
  }
});

describe('the runner of examples', () => {
  const block = (fence, code) => `\`\`\`${fence}\n${code}\n\`\`\`\n`;
  const run = async (...blocks) =>
    (await problemsOf(examplesIn(blocks.join('\n'), 'a.md').at(-1))).join('\n');

  it('notices a missing file, a typo and a blank box', async () => {
    expect(await run(block('html', '<spine-anim src="nobody.json"></spine-anim>'))).to.include('not-found');
    expect(await run(block('html', '<spine-anin></spine-anin>'))).to.include('no <spine-anin>');
    const invisible = '<spine-anim src="hero.json" alpha="0"></spine-anim>';
    expect(await run(block('html', invisible))).to.include('drew nothing');
  });

  it('notices a script that throws, warns, or imports what is not exported', async () => {
    expect(await run(block('html', '<script>early()</script>'))).to.include('early is not defined');
    expect(await run(block('js', 'console.warn("careful")'))).to.equal('careful');
    expect(await run(block('js', 'import { nope } from "spine-stage/core"; nope()'))).to.include('"nope"');
    expect(await run(block('js fragment', 'call(('))).to.include('Unexpected');
  });

  it('runs a script in the page above it, and goes on from the script before', async () => {
    const page = block('html', '<p>Hello</p>');
    const first = block('js', 'const { textContent } = document.querySelector("p");');
    expect(await run(page, first, block('js continued', 'throw textContent;'))).to.equal('Hello');
  });
});
