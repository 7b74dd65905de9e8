/** Stands in for what the emitter touches as it loads and never uses here: it is always updated by hand. */
export const Ticker = { shared: undefined };
export const DisplayObject = undefined;
