import { buildCode } from './build/code.js';
import { runTool } from './tools.js';

await buildCode();
runTool('tsc');
runTool('cem', 'analyze', '--quiet');
