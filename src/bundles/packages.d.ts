// Old packages whose types are missing, or describe a global.
declare module 'pixi4' {
  export const VERSION: string;
}
declare module 'pixi5' {
  export const VERSION: string;
}
declare module 'unsafe-eval-p5' {
  export function install(PIXI: object): void;
}
declare module 'unsafe-eval-p6' {
  export function install(PIXI: object): void;
}

// Made by the build.
declare module 'spine-licence' {
  const text: string;
  export default text;
}
