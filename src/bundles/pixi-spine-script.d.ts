// The build turns pixi-spine 1 and 2 into modules. Their own types would declare `pixi.js` to be Pixi 4.
export const spine: object;
