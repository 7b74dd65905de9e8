export const MAJORS = [4, 5, 6, 7, 8];

/** The Spine minors that each Pixi has a runtime for, or reaches by a pre-pass. */
export const MINORS_OF = {
  4: ['3.7', '3.8'],
  5: ['3.7', '3.8'],
  6: ['3.7', '3.8', '4.0', '4.1'],
  7: ['3.7', '3.8', '4.0', '4.1', '4.2', '4.3'],
  8: ['4.0', '4.1', '4.2', '4.3'],
};

/** The minor that a test uses when it is about the Pixi and not the runtime. */
export const USUAL_MINOR = { 4: '3.8', 5: '3.8', 6: '4.1', 7: '4.2', 8: '4.3' };

/** An engine from the built stack of a Pixi major, with the runtimes for `minors` loaded. */
export async function createEngine(major, { minors = [USUAL_MINOR[major]], ...options } = {}) {
  const url = `/dist/stacks/pixi${major}/index.js`;
  const engine = (await import(url)).createEngine(options);
  await engine.spine.prepare(minors);
  return engine;
}
