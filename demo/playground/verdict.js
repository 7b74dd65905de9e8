import { minorOf, pickRuntime, runtimesOf } from '../../dist/core.js';

function whyThisPixi({ pixi, spine }, isChosen) {
  if (isChosen) return `You chose Pixi ${pixi}.`;
  if (!spine) return 'With no Spine export to suit, the newest Pixi draws.';
  if (pixi === 8) return 'Pixi 8 is the newest that reads this export.';
  if (pixi === 6) return 'Only Pixi 6 reads a .skel from Spine 4.0.';
  return `Pixi 8’s runtimes start at Spine 4.2, so Pixi ${pixi} takes this older export.`;
}

function whyThisRuntime({ pixi, spine, runtime }, isPinned) {
  if (minorOf(spine) === runtime) return 'The runtime is of the export’s own version.';
  if (isPinned) return `The pin has the ${runtime} runtime read it as it is, which may lose data.`;
  const passes = pickRuntime(spine, runtimesOf(pixi))?.prePasses.join(' and ');
  return `It has no ${minorOf(spine)} runtime, so the JSON is converted first (${passes}).`;
}

/** Which Pixi and runtime read an element's file, and why. */
export function verdictOn(element) {
  const { info, status } = element;
  if (status === 'error') return { what: 'It does not play.', why: 'The box above says why.' };
  if (status !== 'ready') return { what: 'Loading…', why: '' };
  const { pixi, renderer, spine, runtime } = info;
  const drawer = `Pixi ${pixi} (${renderer === 'webgl' ? 'WebGL' : 'Canvas 2D'})`;
  const why = whyThisPixi(info, /\d/.test(element.getAttribute('pixi')));
  if (!runtime) return { what: `Drawn by ${drawer}.`, why };

  const { name } = runtimesOf(pixi).find(({ minor }) => minor === runtime);
  const reader = name.endsWith(runtime) ? name : `${name} ${runtime}`;
  return {
    what: `${spine ? `Spine ${spine}` : 'No Spine version'}, read by ${reader} on ${drawer}.`,
    why: `${why} ${whyThisRuntime(info, element.hasAttribute('pin'))}`,
  };
}
