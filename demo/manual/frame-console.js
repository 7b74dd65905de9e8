// Runs first in an example's frame, and tells the manual's page what the example logs or throws.
{
  const textOf = (value) => {
    if (value instanceof Element) return `<${value.localName}>`;
    if (typeof value !== 'object' || value instanceof Error) return String(value);
    try {
      return JSON.stringify(value);
    } catch {
      return `[${value.constructor?.name}]`;
    }
  };
  const tell = (level, parts) =>
    frameElement?.dispatchEvent(
      new CustomEvent('example-log', { detail: { level, text: parts.map(textOf).join(' ') } }),
    );

  for (const level of ['log', 'info', 'warn', 'error']) {
    const write = console[level];
    console[level] = (...parts) => {
      tell(level, parts);
      write(...parts);
    };
  }
  const failed = ({ message, target }) =>
    tell('error', [message ?? `${target.src || 'An import'} did not load.`]);
  addEventListener('error', failed, true);
  addEventListener('unhandledrejection', ({ reason }) => tell('error', [reason]));
}
