import { slowFirstFrames } from '../harness/shipped-pages.js';

export default {
  title:
    'The first frame on slow 4G at 300 px, over five exports. spine-player is given each as Spine wrote it',
  needsCorpus: true,
  measure: slowFirstFrames,
  subjects: { 'spine-player': 'player', 'by a script tag': 'tag', 'built by the plugin': 'built' },
  targets: [
    { metric: 'geometric mean ms', subject: 'by a script tag', peer: 'spine-player', max: 1.08 },
    { metric: 'geometric mean ms', subject: 'built by the plugin', peer: 'spine-player', max: 0.6 },
  ],
};
