import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import { describe, it } from 'node:test';

const START = 'scripts/start.js';

async function addressPrintedBy({ stdout }) {
  for await (const line of createInterface(stdout)) {
    const [address] = /http:\S+/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error('It ended without printing an address.');
}

describe('npm start', () => {
  it('serves the demo and the build at the loopback address that it prints, and no source', async (t) => {
    const server = spawn(process.execPath, [START, '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
    t.after(() => server.kill());
    const address = await addressPrintedBy(server);
    const statusOf = async (path) => (await fetch(address + path, { method: 'HEAD' })).status;

    assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/$/);
    assert.match(await (await fetch(address)).text(), /<spine-layout/);
    assert.equal(await statusOf('dist/elements.js'), 200);
    assert.equal(await statusOf('demo/assets/hero.json'), 200);
    assert.match(await (await fetch(`${address}docs/errors.html`)).text(), /<h1 id="errors/);
    assert.equal(await statusOf('package.json'), 404);
  });

  it('says what is wrong with a bad port', () => {
    const { status, stderr } = spawnSync(process.execPath, [START, '--port', 'http'], { encoding: 'utf8' });
    assert.equal(status, 1);
    assert.match(stderr, /port must be a number/);
  });
});
