export default {
  globs: ['elements/**/*.ts'],
  litelement: true,
  packagejson: false,
};
