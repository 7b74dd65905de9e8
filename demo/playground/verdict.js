import { minorOf } from '../../dist/core.js';

function whyThisRuntime({ spine, runtime }) {
  if (minorOf(spine) === runtime) return 'The runtime is of the export’s own version.';
  if (!(minorOf(spine) >= '3.7'))
    return 'It is upgraded as it loads, for the runtime that fits what it holds.';
  return 'It holds another format than it states, or a pin chose this runtime, which may lose data.';
}

/** Which Pixi and runtime read an element's file, and why. */
export function verdictOn(element) {
  const { info, status } = element;
  if (status === 'error') return { what: 'It does not play.', why: 'The box above says why.' };
  if (status !== 'ready') return { what: 'Loading…', why: '' };
  const { pixi, renderer, spine, runtime } = info;
  const drawer = `Pixi ${pixi} (${renderer === 'webgl' ? 'WebGL' : 'Canvas 2D'})`;
  const choice = /\d/.test(element.getAttribute('pixi')) ? `You chose Pixi ${pixi}.` : '';
  if (!runtime) return { what: `Drawn by ${drawer}.`, why: choice };
  return {
    what: `${spine ? `Spine ${spine}` : 'No Spine version'}, read by the ${runtime} runtime and drawn by ${drawer}.`,
    why: `${whyThisRuntime(info)} ${choice}`.trim(),
  };
}
