/** The share of the way that is left after `smoothing` seconds. */
const LAG = 0.05;

/** The share of its way to a goal that an eased value has left after some seconds. With no smoothing, none. */
export function shareLeft(seconds: number, smoothing: number): number {
  return smoothing && LAG ** (seconds / smoothing);
}
