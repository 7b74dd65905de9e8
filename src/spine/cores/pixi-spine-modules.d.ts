// The modules of pixi-spine's cores, which the build resolves past their packages' `exports`.
declare module '@pixi-spine/runtime-3.7/lib/*' {
  export * from '@pixi-spine/runtime-3.7';
}
declare module '@pixi-spine/runtime-3.8/lib/*' {
  export * from '@pixi-spine/runtime-3.8';
}
