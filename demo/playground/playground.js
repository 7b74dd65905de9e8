// Chooses what plays: a sample, dropped files, or, with `?watch`, the folder that `npx spine-stage` serves.
import { byId } from '../dom.js';
import { readAddress } from './address.js';
import { DroppedFolder, droppedFiles, pickedFiles } from './files/dropped-folder.js';
import { folderOf, nameOf } from './files/paths.js';
import { samples } from './files/samples.js';
import { keyOf, renames, scenesIn } from './files/scenes.js';
import { ServedFolder } from './files/served-folder.js';
import { SceneList } from './scene-list.js';
import { drawThumbnailsAfter } from './thumbnail.js';
import { Viewer } from './viewer/viewer.js';

const LEADS = {
  samples: byId('lead').textContent,
  served: 'Export into this folder again, and the scene reloads in place.',
  dropped:
    'This plays a copy of your files, which will not reload. After an export, drop or open them again.',
};

const served = new URLSearchParams(location.search).has('watch') ? new ServedFolder() : undefined;
const dropped = new DroppedFolder();
const home = served ?? samples();
const folders = [dropped, home];
const list = new SceneList(folders, (key) => pick(key));

/** The choices made for each scene, by its key. */
const remembered = new Map();
/**
 * The key of the scene that was asked for, and then those of the scenes that stood in for it. The first that is there
 * plays, since an export may begin by deleting its files.
 */
let wanted = [];
let viewer;
/** The latest word on each folder, and on the scene that plays. */
const notices = new Map();
let lastTask = Promise.resolve();

const allScenes = () => [...home.scenes, ...dropped.scenes];
const find = (key) => allScenes().find((scene) => keyOf(scene) === key);
/** Listings and drops are dealt with one at a time. */
const inTurn = (task) => (lastTask = lastTask.then(task).catch(reportError));

function notify(subject, text) {
  notices.set(subject, text);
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
  byId('lead').textContent = LEADS[(scene?.folder ?? home).id];
  notify('scene', '');
}

function pick(key) {
  wanted = [key];
  notify(dropped, '');
  notify('missing', '');
  if (key !== viewer?.key) play(find(key));
}

/** Lists a folder again. */
async function relist(folder) {
  folder.scenes = await scenesIn(folder);
  byId('forget').hidden = !dropped.stamps.size;
  list.show();
}

/** Why the scene that was asked for does not play, if it does not. */
function missingNotice([key]) {
  if (!key || find(key)) return '';
  if (key.startsWith(`${dropped.id}/`)) return `Drop ${nameOf(key)} again to go on where you were.`;
  return viewer ? `${nameOf(key)} is not in the folder, so ${nameOf(viewer.key)} plays until it is.` : '';
}

function reloadNotice(changed, { stamps }) {
  const deleted = changed.filter((path) => !stamps.has(path));
  const named = (paths) => (paths.length === 1 ? paths[0] : `${paths.length} files`);
  const time = new Date().toLocaleTimeString();
  if (deleted.length) return `Lost ${named(deleted)} from the folder at ${time}.`;
  if (!changed.length) return '';
  return `${viewer.failure ? 'Could not reload' : 'Reloaded'} ${named(changed)} at ${time}.`;
}

/** Brings the viewer in line with the folders as they now are. */
async function catchUp() {
  const scene = wanted.map(find).find(Boolean) ?? allScenes()[0];
  const stays = scene && keyOf(scene) === viewer?.key ? viewer : undefined;
  if (!stays) play(scene);
  if (scene && !wanted.includes(keyOf(scene))) wanted.push(keyOf(scene));
  notify('missing', missingNotice(wanted));
  const changed = await stays?.update(scene);
  if (changed?.length && stays === viewer) notify('scene', reloadNotice(changed, scene.folder));
}

/** Gives the choices of each renamed scene, and its place in `wanted`, to its new key. */
function followRenames(before, after) {
  const without = (scenes, others) => {
    const keys = new Set(others.map(keyOf));
    return scenes.filter((scene) => !keys.has(keyOf(scene)));
  };
  const isKnown = (scene) => keyOf(scene) === viewer?.key || remembered.has(keyOf(scene));
  const gone = without(before, after);
  if (!gone.some(isKnown)) return;
  for (const pair of renames(gone, without(after, before))) {
    const [from, to] = [keyOf(pair.from), keyOf(pair.to)];
    remembered.set(to, from === viewer?.key ? viewer.choices : remembered.get(from));
    wanted = wanted.map((key) => (key === from ? to : key));
  }
}

async function takeListing() {
  document.title = `${served.name} · spine-stage`;
  document.querySelector('h1').textContent = served.name;
  const before = served.scenes;
  await relist(served);
  followRenames(before, served.scenes);
  notify(served, served.partial ? 'This folder is too large to list in full. Start on one further in.' : '');
  await catchUp();
}

async function takeFiles(reading) {
  notify('scene', '');
  notify('missing', '');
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
  if (first && !isForOwn) wanted = [keyOf(first)];
  else wanted = wanted.filter(find);
  const nothing =
    'Nothing there plays. Drop a skeleton with its atlas and images, a sprite sheet, or a zip of those.';
  await Promise.all([catchUp(), saving]);
  notify(dropped, first || isForOwn ? '' : nothing);
}

async function forgetFiles() {
  await dropped.forget();
  await relist(dropped);
  wanted = wanted.filter(find);
  await catchUp();
  notify(dropped, '');
}

async function restoreFiles() {
  await dropped.restore();
  if (dropped.stamps.size) await relist(dropped);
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
  byId('lead').textContent = LEADS.served;
  notify(served, 'Reading…');
  for await (const isRunning of served.changes()) {
    if (isRunning) await inTurn(takeListing);
    else {
      notify('scene', '');
      notify(served, 'The spine-stage command has stopped, so nothing will reload.');
    }
  }
}

/** Takes the scene and its choices from the page's address. */
async function goToAddress() {
  const { key, choices } = readAddress();
  const isDropped = key?.startsWith(`${dropped.id}/`);
  close();
  wanted = key ? [key] : [];
  remembered.set(key, choices);
  // The first listing is still to come.
  if (served && !served.name && !isDropped) return;
  list.show();
  await catchUp();
  if (isDropped && find(key)) notify('scene', 'These are your files as you last dropped them.');
}

drawThumbnailsAfter(() => viewer?.settled);
acceptFiles();
addEventListener('hashchange', () => inTurn(goToAddress));
inTurn(restoreFiles);
inTurn(goToAddress);
if (served) watchServedFolder();
else await import('../site.js');
