/**
 * One launcher made of several, each with a browser of its own, because real input and animation frames reach only a
 * browser's front tab. A test file goes to whichever is free, and a browser starts with its first file.
 */
export function sideBySide(launchers) {
  const free = [...launchers];
  const busy = new Map();
  return {
    name: launchers[0].name,
    type: launchers[0].type,
    concurrency: launchers.length,
    initialize: (...args) => Promise.all(launchers.map((launcher) => launcher.initialize(...args))),
    stop: () => Promise.all(launchers.map((launcher) => launcher.stop())),
    startSession: (id, url) => busy.set(id, free.shift()).get(id).startSession(id, url),
    startDebugSession: (id, url) => busy.set(id, launchers[0]).get(id).startDebugSession(id, url),
    isActive: (id) => busy.has(id),
    getPage: (id) => busy.get(id).getPage(id),
    getBrowserUrl: (id) => busy.get(id).getBrowserUrl(id),
    stopSession(id) {
      // The runner may give up on a page that hangs, and start the next file before this one has stopped.
      const launcher = busy.get(id);
      busy.delete(id);
      free.push(launcher);
      return launcher.stopSession(id);
    },
  };
}
