import { parseArgs } from 'node:util';

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** A command's options and its one path. It prints `usage` for `--help`, and for an option that it does not know. */
export function readArguments(args, options, usage) {
  let parsed;
  try {
    parsed = parseArgs({
      args,
      options: { ...options, help: { type: 'boolean', short: 'h' } },
      allowPositionals: true,
    });
  } catch (error) {
    fail(`${error.message.split('. ')[0]}.\n\n${usage}`);
  }
  if (parsed.values.help) {
    console.log(usage);
    process.exit(0);
  }
  if (parsed.positionals.length > 1) fail('Give one folder, in quotes if its name has spaces.');
  return { ...parsed.values, path: parsed.positionals[0] };
}

/** The names in some texts that have commas between them, or `undefined` if there are none. */
export function namesIn(texts = []) {
  const names = texts.flatMap((text) => text.split(',').map((name) => name.trim())).filter(Boolean);
  return names.length ? names : undefined;
}
