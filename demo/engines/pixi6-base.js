// The runtime scripts of pixi-spine 3.1 look for their base here, where base.js does not put it.
window.PIXI.spine.base = window.PIXI.spine;
