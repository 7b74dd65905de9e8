import { run } from '../../../scripts/tools.js';
import { growth } from '../harness/measures.js';
import { FEATURE_NAMES } from '../scenes/features.js';

const COUNT = 200;

function measure(subjects, context) {
  // React is installed there.
  run(process.execPath, 'scripts/install.js', 'test/frameworks');
  return growth(subjects, context);
}

const within = (max, subject, peer) =>
  ['ms to mount', 'ms/frame'].map((metric) => ({ metric, subject, peer, max }));

export default FEATURE_NAMES.map((feature) => ({
  suffix: `-${feature}`,
  title: `${COUNT} of "${feature}" that change in each frame, through each interface`,
  needsCorpus: true,
  measure,
  subjects: {
    code: { scene: 'features-dom', feature, count: COUNT },
    markup: { scene: 'features-dom', feature, count: COUNT, byMarkup: true },
    React: { scene: 'features-react', feature, count: COUNT },
    'a tenth': { scene: 'features-dom', feature, count: COUNT / 10 },
  },
  targets: [...within(2, 'markup', 'code'), ...within(3, 'React', 'code'), ...within(10, 'code', 'a tenth')],
}));
