/** Names come from files, which may hold the codes that control a terminal. */
export const printable = (text) => text.replace(/\p{Cc}/gu, '\ufffd');

export const print = (line = '') => console.log(printable(line));

export const plural = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function printFindings(findings) {
  for (const { level, code, message } of findings) print(`  ${level} ${code}: ${message}`);
}
