import { publicContract } from './scripts/generate/manifest-plugin.js';

export default {
  globs: ['elements/**/*.ts'],
  litelement: true,
  packagejson: false,
  plugins: [publicContract()],
};
