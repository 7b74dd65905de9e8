#!/usr/bin/env node
import { fail } from './arguments.js';

const [name, ...rest] = process.argv.slice(2);
const COMMANDS = { optimize: () => import('./optimize.js'), check: () => import('./check.js') };

// A folder with the name of a command is played as `./check`.
const [load, args] = Object.hasOwn(COMMANDS, name)
  ? [COMMANDS[name], rest]
  : [() => import('./play.js'), process.argv.slice(2)];
await load()
  .then(({ run }) => run(args))
  .catch((error) => fail(error.message));
