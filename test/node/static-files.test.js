import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { after, before, describe, it } from 'node:test';
import { listen } from '../../scripts/server/listen.js';
import { staticFiles } from '../../scripts/server/static-files.js';

describe('the static server', () => {
  // A hidden folder, since a project may lie in one.
  const folder = mkdtempSync(join(tmpdir(), '.spine-stage-'));
  let server;

  /** Sends the path as written, where `fetch` would tidy it first. */
  async function get(path, options) {
    const [response] = await once(request(server.url, { path, ...options }).end(), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  before(async () => {
    const names = [
      'site/index.html',
      'site/a b/c.json',
      'site/.hidden',
      'site-2/other.txt',
      'one.js',
      'two.js',
    ];
    for (const name of names) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), name);
    }
    symlinkSync(join(folder, 'site-2'), join(folder, 'site/link'), 'junction');
    symlinkSync(join(folder, 'site/.hidden'), join(folder, 'site/to-hidden'));
    symlinkSync(join(folder, 'site/index.html'), join(folder, 'site/to-index'));
    server = await listen(
      staticFiles({
        mounts: { '/site/': join(folder, 'site'), '/lib/one.js': join(folder, 'one.js') },
        redirects: { '/': '/site/' },
        headers: { 'x-extra': 'yes' },
      }),
    );
  });

  after(async () => {
    await server.close();
    rmSync(folder, { recursive: true });
  });

  it('serves mounted folders and files with their types', async () => {
    const { body, headers } = await get('/site/a%20b/c.json?v=2');
    assert.deepEqual(
      [body, headers['content-type'], headers['x-extra']],
      ['site/a b/c.json', 'application/json; charset=utf-8', 'yes'],
    );
    assert.deepEqual([headers['cache-control'], headers['x-content-type-options']], ['no-cache', 'nosniff']);
    assert.equal((await get('/site/to-index')).body, 'site/index.html');
    assert.equal((await get('/site/')).body, 'site/index.html');
    assert.equal((await get('/lib/one.js')).body, 'one.js');
  });

  it('redirects, and adds the slash that a folder needs', async () => {
    assert.equal((await get('/?pixi=7')).headers.location, '/site/?pixi=7');
    assert.equal((await get('/site?pixi=7')).headers.location, 'site/?pixi=7');
  });

  it('sends a file again only once it has changed', async () => {
    const headers = { 'if-none-match': (await get('/lib/one.js')).headers.etag };
    assert.equal((await get('/lib/one.js', { headers })).status, 304);
    writeFileSync(join(folder, 'one.js'), 'changed');
    assert.equal((await get('/lib/one.js', { headers })).body, 'changed');
  });

  it('serves nothing outside its mounts, and nothing hidden', async () => {
    const paths = [
      '/two.js',
      '/lib/two.js',
      '/lib/one.js/../two.js',
      '/site/../two.js',
      '/site/%2e%2e%2ftwo.js',
      '/site/..%5ctwo.js',
      '/site-2/other.txt',
      '/site/link/other.txt',
      '/site/.hidden',
      '/site/%2ehidden',
      '/site/to-hidden',
      '/site/a%20b/',
      '/site/%00',
      '/site/%',
    ];
    for (const path of paths) assert.equal((await get(path)).status, 404, path);
  });

  it('refuses other methods, and names other than its own', async () => {
    assert.equal((await get('/site/', { method: 'PUT' })).status, 405);
    assert.equal((await get('/site/', { headers: { host: 'elsewhere.test' } })).status, 403);
  });
});
