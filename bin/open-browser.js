import { spawn } from 'node:child_process';

const OPENERS = { darwin: 'open', win32: 'explorer' };

/** Shows a URL in `$BROWSER` or the system's own. With neither, the printed address has to do. */
export function openBrowser(url) {
  const command = process.env.BROWSER || (OPENERS[process.platform] ?? 'xdg-open');
  spawn(command, [url], { stdio: 'ignore', detached: true })
    .on('error', () => console.log('No browser could be started. Open that address in one.'))
    .unref();
}
