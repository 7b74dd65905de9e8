/**
 * Has each entry import every chunk that it needs, however indirectly. A browser then fetches them all in one round
 * trip, and not a level at a time. The imports go last, so they change neither the order of running nor the source map.
 */
export function flatEntries() {
  return {
    name: 'flat-entries',
    generateBundle(_, files) {
      for (const entry of Object.values(files).filter(({ isEntry }) => isEntry)) {
        const needed = new Set(entry.imports);
        for (const name of needed) files[name]?.imports.forEach((imported) => needed.add(imported));
        const added = [...needed].slice(entry.imports.length).map((name) => `import"./${name}";`);
        entry.code = entry.code.replace(/\n\/\/# sourceMappingURL=|$/, (end) => added.join('') + end);
      }
    },
  };
}
