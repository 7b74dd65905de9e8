// Chooses what plays: a sample, dropped files, or, with `?watch`, the folder that `npx spine-stage` serves.
import { byId } from '../dom.js';
import { readAddress } from './address.js';
import { DroppedFolder, droppedFiles, pickedFiles } from './files/dropped-folder.js';
import { folderOf, nameOf } from './files/paths.js';
import { samples } from './files/samples.js';
import { keyOf, scenesIn } from './files/scenes.js';
import { ServedFolder } from './files/served-folder.js';
import { SceneList } from './scene-list.js';
import { drawThumbnailsAfter } from './thumbnail.js';
import { Viewer } from './viewer/viewer.js';

const served = new URLSearchParams(location.search).has('watch') ? new ServedFolder() : undefined;
const dropped = new DroppedFolder();
const folders = [dropped, served ?? samples()];
const list = new SceneList(folders, (key) => pick(key));

/** The choices made for each scene, by its key. */
const remembered = new Map();
/** The key of the scene last asked for. It plays whenever it is there: an export may begin by deleting it. */
let wanted;
let viewer;
/** The latest word on each folder. */
const notices = new Map();
let lastTask = Promise.resolve();

const allScenes = () => folders.flatMap(({ scenes }) => scenes);
const find = (key) => allScenes().find((scene) => keyOf(scene) === key);
/** Listings and drops are dealt with one at a time. */
const inTurn = (task) => (lastTask = lastTask.then(task).catch(reportError));

function notify(folder, text) {
  notices.set(folder, text);
  byId('notice').value = [...notices.values()].join(' ').trim();
}

function close() {
  if (viewer) remembered.set(viewer.key, viewer.close());
  viewer = undefined;
}

function play(scene) {
  close();
  byId('studio').hidden = !scene;
  byId('vacant').hidden = Boolean(scene);
  viewer = scene && new Viewer(scene, remembered.get(keyOf(scene)));
  list.mark(viewer?.key);
}

function pick(key) {
  wanted = key;
  notify(dropped, '');
  if (key !== viewer?.key) play(find(key));
}

/** Lists a folder again, and gives the scenes that are new in it. */
async function relist(folder) {
  const before = new Set(folder.scenes.map(keyOf));
  folder.scenes = await scenesIn(folder);
  byId('forget').hidden = !dropped.stamps.size;
  list.show();
  return folder.scenes.filter((scene) => !before.has(keyOf(scene)));
}

/** Brings the viewer in line with the folders as they now are, and says what that reloaded. */
async function catchUp() {
  const scene = find(wanted) ?? find(viewer?.key) ?? allScenes()[0];
  if (!scene || keyOf(scene) !== viewer?.key) return void play(scene);
  const changed = await viewer.update(scene);
  if (!changed.length) return undefined;
  const what = changed.length === 1 ? changed[0] : `${changed.length} files`;
  return `Reloaded ${what} at ${new Date().toLocaleTimeString()}.`;
}

async function takeListing() {
  document.title = `${served.name} · spine-stage`;
  document.querySelector('h1').textContent = served.name;
  const added = await relist(served);
  const renamed = viewer && !find(viewer.key) && added.find(({ kind }) => kind === viewer.scene.kind);
  if (renamed) remembered.set((wanted = keyOf(renamed)), viewer.choices);
  const tooLarge = served.partial ? 'This folder is too large to list in full. Start on one further in.' : '';
  notify(served, (await catchUp()) ?? tooLarge);
}

async function takeFiles(reading) {
  notify(dropped, 'Reading…');
  const files = await reading.catch(
    (error) => void notify(dropped, `Those files could not be read: ${error.message}`),
  );
  if (!files) return;
  const own = viewer?.scene.folder === dropped ? viewer : undefined;
  const paths = new Set(dropped.take(files, folderOf(own?.scene.src ?? ''), own?.failure));
  const saving = dropped.save();
  await relist(dropped);

  const first = dropped.scenes.find(({ src }) => paths.has(src));
  const still = own && find(own.key);
  // An image that comes alone may be a page of the atlas that a failed skeleton still lacks.
  const isForOwn = still && (own.changesIn(still).length || (own.failure && first?.kind === 'image'));
  if (first && !isForOwn) wanted = keyOf(first);
  const nothing = 'Nothing there plays. Drop a skeleton with its atlas and images, or a sprite sheet.';
  const [reloaded] = await Promise.all([catchUp(), saving]);
  notify(dropped, reloaded ?? (first || isForOwn ? '' : nothing));
}

async function forgetFiles() {
  await dropped.forget();
  await relist(dropped);
  await catchUp();
  notify(dropped, '');
}

/** Takes the scene and its choices from the page's address. */
async function openAddress() {
  const { key, choices } = readAddress();
  close();
  remembered.set((wanted = key), choices);
  if (!key?.startsWith(`${dropped.id}/`) || find(key)) return undefined;
  await dropped.restore();
  await relist(dropped);
  return find(key)
    ? 'These are your files as you last dropped them.'
    : `Drop ${nameOf(key)} again to go on where you were.`;
}

function acceptFiles() {
  const hasFiles = ({ dataTransfer }) => dataTransfer.types.includes('Files');
  const showTarget = (isOver) => document.body.classList.toggle('dropping', isOver);
  const take = (reading) => inTurn(() => takeFiles(Promise.resolve(reading)));
  addEventListener('dragover', (event) => showTarget(hasFiles(event)) && event.preventDefault());
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || showTarget(false));
  addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showTarget(false);
    take(droppedFiles(event.dataTransfer));
  });
  for (const [button, id] of [
    ['add-files', 'file-picker'],
    ['open-folder', 'folder-picker'],
  ]) {
    const picker = byId(id);
    byId(button).onclick = () => picker.click();
    picker.onchange = () => {
      take(pickedFiles(picker.files));
      picker.value = '';
    };
  }
  byId('forget').onclick = () => inTurn(forgetFiles);
}

async function watchServedFolder() {
  document.body.classList.add('watching');
  byId('lead').textContent = 'Export into this folder again, and the scene reloads in place.';
  notify(served, 'Reading…');
  for await (const isRunning of served.changes()) {
    if (isRunning) await inTurn(takeListing);
    else notify(served, 'The spine-stage command has stopped, so nothing will reload.');
  }
}

async function goToAddress() {
  const news = await openAddress();
  // The first listing is still to come.
  if (served && !served.name && !news) return;
  list.show();
  await catchUp();
  notify(dropped, news ?? '');
}

drawThumbnailsAfter(() => viewer?.settled);
acceptFiles();
addEventListener('hashchange', () => inTurn(goToAddress));
inTurn(goToAddress);
if (served) watchServedFolder();
else await import('../site.js');
