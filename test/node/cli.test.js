import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, it } from 'node:test';
import { CLI, scratchFolder, startCli } from '../support/cli.js';

/** Sends the path as written, where `fetch` would tidy it first. */
async function get(url, path, options) {
  const [response] = await once(request(url, { path, ...options }).end(), 'response');
  return response;
}

/** Gives a function that asks, as the page does, until there is a new listing, and gives its paths. */
function listingsOf(url) {
  let known = '';
  return async function next() {
    const response = await get(url, '/listing', { headers: { 'if-none-match': known } });
    const body = await text(response);
    known = response.headers.etag;
    return response.statusCode === 304 ? next() : JSON.parse(body).files.map(([path]) => path);
  };
}

describe('spine-stage <folder>', () => {
  it('serves the folder on loopback, and nothing outside it or hidden in it', async (t) => {
    const { path, write } = scratchFolder(t);
    write({ 'my art/a #1.json': 'inside', 'my art/.env': 'hidden', 'my art/node_modules/b.json': '' });
    write({ 'secret.txt': 'outside', 'my art 2/other.txt': 'outside' });
    symlinkSync(join(path, 'secret.txt'), join(path, 'my art/link.txt'));
    symlinkSync(join(path, 'my art/.env'), join(path, 'my art/env.txt'));
    write({ 'my art/.git/config': 'hidden' });
    symlinkSync('env.txt', join(path, 'my art/twice.txt'));
    symlinkSync('.git/config', join(path, 'my art/config.txt'));
    symlinkSync(join(path, 'my art/.git'), join(path, 'my art/git'), 'junction');
    symlinkSync(join(path, 'my art 2'), join(path, 'my art/linked'), 'junction');
    const url = await startCli(t, [join(path, 'my art'), '--no-open']);

    assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
    const file = await get(url, '/folder/a%20%231.json');
    assert.deepEqual([await text(file), file.headers['content-security-policy']], ['inside', 'sandbox']);
    assert.deepEqual(await listingsOf(url)(), ['a #1.json']);
    for (const outside of [
      '/folder/../secret.txt',
      '/folder/%2e%2e%2fsecret.txt',
      '/folder/..%5csecret.txt',
      '/folder/../my%20art%202/other.txt',
      '/folder/link.txt',
      '/folder/linked/other.txt',
      '/folder/.env',
      '/folder/env.txt',
      '/folder/twice.txt',
      '/folder/config.txt',
      '/folder/git/config',
      '/secret.txt',
      '/package.json',
      '/dist/../package.json',
    ]) {
      assert.equal((await get(url, outside)).resume().statusCode, 404, outside);
    }
    const misnamed = await get(url, '/listing', { headers: { host: 'elsewhere.test' } });
    assert.equal(misnamed.resume().statusCode, 403);
  });

  it('reports each export, also one that replaces the folder', async (t) => {
    const { path, write } = scratchFolder(t);
    write({ 'out/a.json': '1' });
    const next = listingsOf(await startCli(t, [join(path, 'out'), '--no-open']));
    assert.deepEqual(await next(), ['a.json']);
    write({ 'out/a.json': '22', 'out/pages/a.png': '' });
    assert.deepEqual(await next(), ['a.json', 'pages/a.png']);
    rmSync(join(path, 'out'), { recursive: true });
    assert.deepEqual(await next(), []);
    mkdirSync(join(path, 'out'));
    write({ 'out/b.json': '' });
    assert.deepEqual(await next(), ['b.json']);
  });

  it('reports an export beside a file that never stops changing', async (t) => {
    const { path, write } = scratchFolder(t);
    const next = listingsOf(await startCli(t, [path, '--no-open']));
    await next();
    const logging = setInterval(() => write({ log: '.' }, { flag: 'a' }), 20);
    write({ 'a.json': '', log: '' });
    assert.deepEqual(await next().finally(() => clearInterval(logging)), ['a.json', 'log']);
  });

  it('opens its address in $BROWSER', { skip: process.platform === 'win32' }, async (t) => {
    const { path, write } = scratchFolder(t);
    write({ browser: `#!/bin/sh\nprintf %s "$1" > "$0.tmp" && mv "$0.tmp" "$0.txt"` }, { mode: 0o755 });
    const url = await startCli(t, [path], { BROWSER: join(path, 'browser') });
    const next = listingsOf(url);
    while (!(await next()).includes('browser.txt'));
    assert.equal(readFileSync(join(path, 'browser.txt'), 'utf8'), url);
  });

  it('says what is wrong with its arguments', async (t) => {
    const { path, write } = scratchFolder(t);
    write({ 'a.json': '' });
    const { port } = new URL(await startCli(t, [path, '--no-open']));
    for (const [args, message] of [
      [[join(path, 'absent')], /absent does not exist/],
      [[join(path, 'a.json')], /is a file/],
      [['my', 'art'], /in quotes/],
      [['--watch'], /Unknown option '--watch'[^]*Usage/],
      [['--port', 'http'], /port must be a number/],
      [[path, '--port', port], /Cannot listen/],
    ]) {
      const { status, stderr } = spawnSync(process.execPath, [CLI, '--no-open', ...args], {
        encoding: 'utf8',
      });
      assert.equal(status, 1);
      assert.match(stderr, message);
    }
  });
});
