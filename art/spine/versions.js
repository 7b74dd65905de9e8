/** The editor release that each minor's files name. */
const RELEASES = {
  3.7: '3.7.94',
  3.8: '3.8.99',
  '4.0': '4.0.64',
  4.1: '4.1.24',
  4.2: '4.2.43',
  4.3: '4.3.0',
};

export const MINORS = Object.keys(RELEASES);

export function releaseOf(minor) {
  if (!MINORS.includes(minor))
    throw new Error(`Cannot write Spine ${minor}. Use one of ${MINORS.join(' ')}.`);
  return RELEASES[minor];
}

export const isBefore = (minor, other) => MINORS.indexOf(minor) < MINORS.indexOf(other);
