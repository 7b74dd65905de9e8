import '../../src/bundles/older-stacks.js';

export * from '../classes.js';
