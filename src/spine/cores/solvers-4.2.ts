export { PathConstraint } from 'spine-core-4.2/dist/PathConstraint.js';
export { PhysicsConstraint } from 'spine-core-4.2/dist/PhysicsConstraint.js';
