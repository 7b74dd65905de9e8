/**
 * Describes a skeleton once and writes it as any Spine version's JSON. Runs in Node and in browsers.
 * Units are Spine's: y is up, rotation is in degrees counter-clockwise, time is in seconds.
 *
 *   skeletonJson({
 *     bones: { arm: { x: 10 }, hand: { parent: 'arm', x: 20 } }, // `root` is implied, and the default parent
 *     slots: {                                                   // back to front
 *       arm: region('red', 20, 4),                               // on the bone of its name, else on `root`
 *       socket: 'hand',                                          // empty, on that bone
 *       glow: { bone: 'hand', blend: 'additive', color: 'ffffff80', dark: '000000', attachment: point() },
 *       face: { attachments: { open: region(…), shut: region(…) }, shown: 'shut' }, // default: the first
 *     },
 *     skins: { winter: { arm: region('blue', 20, 4), face: { open: region(…) } } },
 *     ik: { reach: { bones: ['arm', 'hand'], target: 'goal' } },
 *     physics: { sway: { bone: 'hand', rotate: 1 } },            // left out before 4.2
 *     events: { step: { int: 1, audio: 'step.wav' } },           // only those that have values
 *     animations: { wave: { bones: { arm: { rotate: [[0, 0, 'inOut'], [1, 90]] } } } }, // see animation.js
 *     bounds: [x, y, width, height],                             // default: the setup pose's
 *   }, '4.2')
 */
export { atlasText } from './atlas.js';
export { boundingBox, clipping, mesh, point, rectangle, region } from './attachments.js';
export { skeletonJson } from './skeleton.js';
export { MINORS } from './versions.js';
