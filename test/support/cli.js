import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';

export const CLI = 'bin/spine-stage.js';

/** An empty folder for the length of a Node test. Writing `null` deletes. */
export function scratchFolder(t) {
  const path = mkdtempSync(join(tmpdir(), 'spine-stage-'));
  t.after(() => rmSync(path, { recursive: true }));
  function write(files, options) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(path, name)), { recursive: true });
      if (content === null) rmSync(join(path, name), { recursive: true });
      else writeFileSync(join(path, name), content, options);
    }
  }
  return { path, write };
}

/** Runs the command for the length of a Node test, and gives the address that it prints. */
export async function startCli(t, args, env) {
  const child = spawn(process.execPath, [CLI, ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, ...env },
  });
  t.after(() => child.kill());
  for await (const line of createInterface(child.stdout)) {
    const [address] = /http:\S+/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error('It ended without printing an address.');
}
