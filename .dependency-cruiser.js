/** Top first. A layer imports only from those below it, and the folders of one layer do not import each other. */
const LAYERS = [
  ['layout'],
  ['playback', 'sprite', 'text'],
  ['stage', 'renderers', 'spine'],
  ['loading'],
  ['versions'],
  ['ports'],
  ['shared'],
];

const importsDownwards = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => ({
    name: `${folder}-imports-downwards`,
    severity: 'error',
    from: { path: `^src/${folder}/` },
    to: {
      path: '^(src|elements)/',
      pathNot: `^src/(${[folder, ...LAYERS.slice(depth + 1).flat()].join('|')})/`,
    },
  })),
);

export default {
  forbidden: [
    { name: 'no-cycle', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-elements-in-src', severity: 'error', from: { path: '^src/' }, to: { path: '^elements/' } },
    {
      name: 'node-stays-in-node',
      severity: 'error',
      from: { path: '^(src|elements)/' },
      to: { path: '^node/' },
    },
    ...importsDownwards,
  ],
  options: {
    includeOnly: '^(src|elements|node)/',
    // Imports of types count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
