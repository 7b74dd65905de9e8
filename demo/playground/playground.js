// Chooses what plays: a sample, a dropped folder, or, with `?watch`, the folder that `npx spine-stage` serves.
import { create } from '../dom.js';
import { Folder, chosenFolder, droppedFolder } from './folder.js';
import { SAMPLES } from './samples.js';
import { scenesIn } from './scenes.js';
import { Viewer } from './viewer.js';

const KINDS = { 'spine-anim': 'skeleton', 'spine-layout': 'layout', 'sprite-anim': 'sprite sheet' };
const COPIED_MS = 1500;

const byId = (id) => document.getElementById(id);
const menu = byId('scenes');
const notify = (text) => (byId('notice').value = text);

/** The menu's groups by name, each a folder with its scenes. */
const shelves = new Map();
let viewer;

const keyOf = (shelf, { tag, src }) => `${shelf} ${tag} ${src}`;

function play(key) {
  for (const [shelf, { folder, scenes }] of shelves) {
    const scene = scenes.find((each) => keyOf(shelf, each) === key);
    if (!scene) continue;
    viewer?.close();
    viewer = Object.assign(new Viewer(folder, scene), { shelf });
    menu.value = key;
    document.querySelector('.workbench').hidden = false;
  }
}

function shelve(shelf, folder, scenes) {
  shelves.set(shelf, { folder, scenes });
  const groups = Array.from(shelves, ([name, { folder, scenes }]) => {
    const options = scenes.map(
      (scene) => new Option(scene.title ?? `${scene.src} (${KINDS[scene.tag]})`, keyOf(name, scene)),
    );
    return create('optgroup', { label: folder.name }, ...options);
  });
  menu.replaceChildren(...groups.reverse());
  menu.hidden = !menu.length;
  if (viewer) menu.value = keyOf(viewer.shelf, viewer.scene);
}

async function openFiles(opening) {
  notify('Reading…');
  try {
    const folder = await opening;
    const scenes = await scenesIn(folder);
    if (!scenes.length)
      return notify('Nothing there plays. Drop a .json or .skel with its .atlas and images.');
    shelve('dropped', folder, scenes);
    play(keyOf('dropped', scenes[0]));
    return notify('');
  } catch (error) {
    return notify(`Those files could not be read: ${error.message}`);
  }
}

async function takeListing({ name, files, partial }) {
  const folder = new Folder(name, '/folder/', files);
  const scenes = await scenesIn(folder);
  document.title = `${name} · spine-stage`;
  document.querySelector('h1').textContent = name;
  shelve('watched', folder, scenes);
  const scene = viewer ? scenes.find((each) => keyOf('watched', each) === menu.value) : scenes[0];
  // An atlas that is unlike its skeleton in name may come after it.
  if (scene && (!viewer || (scene.atlas && scene.atlas !== viewer.scene.atlas)))
    play(keyOf('watched', scene));

  const changed = viewer?.shelf === 'watched' ? await viewer.update(folder) : [];
  const what = changed.length === 1 ? changed[0] : `${changed.length} files`;
  if (changed.length) notify(`Reloaded ${what} at ${new Date().toLocaleTimeString()}.`);
  else if (partial) notify('This folder is too large to list in full. Start on one further in.');
  else
    notify(scenes.length ? '' : 'Waiting for a first export: a .json or .skel, with its .atlas and images.');
}

function watchFolder() {
  document.body.classList.add('watching');
  byId('lead').textContent = 'Export into this folder again, and the scene reloads in place.';
  notify('Reading…');
  const listings = new EventSource('/listing');
  let turn = Promise.resolve();
  listings.onmessage = ({ data }) =>
    (turn = turn.then(() => takeListing(JSON.parse(data))).catch(reportError));
  listings.onerror = () => notify('The spine-stage command has stopped, so nothing will reload.');
}

function acceptDrops() {
  const hasFiles = ({ dataTransfer }) => dataTransfer.types.includes('Files');
  const showTarget = (isOver) => document.body.classList.toggle('dropping', isOver);
  addEventListener('dragover', (event) => showTarget(hasFiles(event)) && event.preventDefault());
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || showTarget(false));
  addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showTarget(false);
    openFiles(droppedFolder(event.dataTransfer));
  });
}

async function copyMarkup({ target: button }) {
  try {
    await navigator.clipboard.writeText(byId('markup').textContent);
    button.textContent = 'Copied';
  } catch {
    getSelection().selectAllChildren(byId('markup'));
    button.textContent = 'Press Ctrl+C';
  }
  setTimeout(() => (button.textContent = 'Copy as HTML'), COPIED_MS);
}

menu.onchange = () => play(menu.value);
byId('open').onclick = () => byId('picker').click();
byId('picker').onchange = ({ target }) => {
  openFiles(chosenFolder(target.files));
  target.value = '';
};
byId('copy').onclick = copyMarkup;
byId('clear').onclick = () => byId('log').replaceChildren();
document.querySelector('form').onsubmit = (event) => event.preventDefault();
acceptDrops();

if (new URLSearchParams(location.search).has('watch')) watchFolder();
else {
  shelve('samples', new Folder('Samples', '../assets/', []), SAMPLES);
  play(keyOf('samples', SAMPLES[0]));
  await import('../site.js');
}
