export { PathConstraint } from 'spine-core-4.3/dist/PathConstraint.js';
export { PhysicsConstraint } from 'spine-core-4.3/dist/PhysicsConstraint.js';
