import '../../src/bundles/older-stacks.js';

export * from '../index.js';
