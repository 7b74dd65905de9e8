/** Whether a URL fits a pattern in which `*` stands for anything. */
export function matches(url, pattern) {
  const literals = pattern.split('*').map((text) => text.replace(/\W/g, '\\$&'));
  return new RegExp(`^${literals.join('.*')}$`).test(url);
}
