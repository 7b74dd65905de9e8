/** A visitor without a GPU loses no frame rate. Wall time is noisy, so 5% counts as a tie. */
export const noSlowerThan = (peer) => ({ metric: 'fps', peer, min: 0.95 });
