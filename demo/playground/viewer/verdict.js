import { minorOf } from '../../../dist/core.js';
import { nameOf } from '../files/paths.js';

function whyThisRuntime({ spine, runtime }) {
  if (minorOf(spine) === runtime) return 'The runtime is of the export’s own version.';
  if (!(minorOf(spine) >= '3.7'))
    return 'It is upgraded as it loads, for the runtime that fits what it holds.';
  return 'It holds another format than it states, or a pin chose this runtime, which may lose data.';
}

/** Which Pixi and runtime read an element's file, and why. */
export function verdictOn({ element, scene: { atlases = [] } }, failure) {
  const { info, status } = element;
  if (failure) {
    return { what: 'It does not play.', why: status === 'ready' ? 'This is the export before it.' : '' };
  }
  if (status !== 'ready') return { what: 'Loading…', why: '' };
  const { pixi, renderer, spine, runtime } = info;
  const drawer = `${pixi ? `Pixi ${pixi}` : 'spine-stage itself, with no Pixi'} (${renderer === 'webgl' ? 'WebGL' : 'Canvas 2D'})`;
  const choice = /\d/.test(element.getAttribute('pixi')) ? `You chose Pixi ${pixi}.` : '';
  if (!runtime) return { what: `Drawn by ${drawer}.`, why: choice };
  const images = atlases.length ? `Its images are from ${atlases.map(nameOf).join(' and ')}.` : '';
  return {
    what: `${spine ? `Spine ${spine}` : 'No Spine version'}, read by the ${runtime} runtime and drawn by ${drawer}.`,
    why: [whyThisRuntime(info), choice, images].filter(Boolean).join(' '),
  };
}
