import { byId, create } from '../dom.js';
import { noiseIn } from './noise.js';
import { alternate } from './scenes/rounds.js';

const ROUNDS = 5;
const [ROUND_MS, MIN_FRAMES] = [500, 3];
/** The size of every scene, in CSS pixels. */
const [WIDTH, HEIGHT] = [800, 600];

const dialog = document.querySelector('dialog');
const headings = document.querySelectorAll('thead th');
const cases = await (await fetch('scenes/rows.json')).json();

function gpuName() {
  const gl = document.createElement('canvas').getContext('webgl');
  const name = gl?.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  if (!name) return 'None: this browser has no WebGL';
  return /swiftshader|llvmpipe|software|basic render/i.test(name) ? `${name}, which draws in software` : name;
}

const rows = cases.map((each) => {
  const isChosen = create('input', { type: 'checkbox', name: each.name, checked: true });
  const head = create('th', { scope: 'row' }, create('label', {}, isChosen, ' ', each.title));
  const cells = Array.from({ length: 4 }, () => create('td'));
  const row = create('tr', {}, head, create('td', {}, each.peer), ...cells);
  for (const cell of row.querySelectorAll('td')) cell.dataset.label = headings[cell.cellIndex].textContent;
  byId('rows').append(row);
  return { ...each, isChosen, cells };
});

async function openFrame(options) {
  const frame = create('iframe', { src: 'frame.html', title: options.scene, width: WIDTH, height: HEIGHT });
  frame.style.scale = byId('scenes').clientWidth / WIDTH;
  await new Promise((onload) => byId('scenes').append(Object.assign(frame, { onload })));
  await frame.contentWindow.mount(options);
  return frame;
}

/** Gives the texts of a row's cells. */
async function measure({ title, subjects }, signal) {
  const frames = {};
  const times = { ours: [], peer: [] };
  let wasHidden = false;
  document.addEventListener('visibilitychange', () => (wasHidden = true), { signal });
  const sample = (name, milliseconds) => {
    for (const frame of byId('scenes').children) frame.classList.toggle('resting', frame !== frames[name]);
    return frames[name].contentWindow.measure(milliseconds, MIN_FRAMES);
  };

  byId('progress').textContent = `${title}: warming up`;
  for (const [name, options] of Object.entries(subjects)) {
    frames[name] = await openFrame(options);
    await sample(name, 2 * ROUND_MS);
  }
  const { ours, peer } = await alternate(Object.keys(subjects), ROUNDS, async (name) => {
    byId('progress').textContent = `${title}: round ${times[name].length + 1} of ${ROUNDS}`;
    const figures = await sample(name, ROUND_MS);
    times[name].push(figures.ms);
    return figures;
  });
  const noise = wasHidden ? 'the tab was hidden' : noiseIn(times.ours, times.peer);
  const text = ({ ms, fps }) => `${ms.toFixed(2)} ms, ${fps.toFixed(0)} fps`;
  return [text(ours), text(peer), (ours.ms / peer.ms).toFixed(2), noise ? `Too noisy: ${noise}` : 'Steady'];
}

async function run() {
  const running = new AbortController();
  const stopped = new Promise((resolve) => (dialog.onclose = () => resolve()));
  dialog.showModal();
  for (const row of rows.filter(({ isChosen }) => isChosen.checked)) {
    const measuring = measure(row, running.signal).catch((error) => ['', '', '', `Failed: ${error.message}`]);
    const texts = await Promise.race([measuring, stopped]);
    byId('scenes').replaceChildren();
    if (!texts) break;
    row.cells.forEach((cell, index) => (cell.textContent = texts[index]));
    byId('copy').disabled = false;
  }
  running.abort();
  dialog.close();
  const isNoisy = rows.some(({ cells }) => cells.at(-1).textContent.startsWith('Too noisy'));
  byId('verdict').textContent = isNoisy
    ? 'Some rows are too noisy to trust. Close other tabs, let the device cool, and run them again.'
    : '';
}

/** The measured rows as a Markdown table, with what they were measured on. */
function report() {
  const line = (texts) => `| ${texts.join(' | ')} |`;
  const [head, ...body] = Array.from(document.querySelectorAll('tr'), ({ cells }) =>
    Array.from(cells, ({ textContent }) => textContent.trim()),
  );
  const table = [head, head.map(() => '---'), ...body.filter((texts) => texts.at(-1))].map(line);
  const device = `GPU: ${byId('gpu').textContent}. Pixel ratio: ${devicePixelRatio}. Browser: ${navigator.userAgent}`;
  return [...table, '', device].join('\n');
}

async function copy() {
  try {
    await navigator.clipboard.writeText(report());
    byId('verdict').textContent = 'Copied.';
  } catch {
    // A page that came over plain HTTP has no clipboard.
    Object.assign(byId('report'), { hidden: false, textContent: report() });
    getSelection().selectAllChildren(byId('report'));
    byId('verdict').textContent = 'Copy the selected text.';
  }
}

byId('gpu').textContent = gpuName();
byId('run').onclick = run;
byId('copy').onclick = copy;
byId('stop').onclick = () => dialog.close();
