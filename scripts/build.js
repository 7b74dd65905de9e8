import { buildCode } from './build/code.js';
import { generate } from './generate/index.js';
import { runTool } from './tools.js';

await buildCode();
runTool('tsc');
runTool('tsc', '--project', 'node');
runTool('cem', 'analyze', '--quiet');
await generate();
