/** Every picture takes its colours from here. A pair is a lit tone and its shade. */
export const INK = '#2b1d4a';
export const WHITE = '#ffffff';
export const BLUSH = '#ff7d8f';

export const NIGHT = ['#3d2a6b', '#2b1d4a'];
export const VIOLET = ['#8a68f0', '#6a49d1'];
export const CORAL = ['#ff5d6c', '#d93d5c'];
export const ORANGE = ['#ff9142', '#ee6f2d'];
export const GOLD = ['#ffd04d', '#f5a62e'];
export const CREAM = ['#fff6e6', '#f5dcc0'];
export const MINT = ['#3fdcb0', '#1fb295'];
export const SKY = ['#5cc4ff', '#3a97ec'];
export const SNOW = ['#dfeaff', '#b5c8f2'];
export const STONE = ['#a9aecb', '#858aad'];
export const BARK = ['#8f5a48', '#6e4140'];
export const LEAF = ['#45b86e', '#2b9565'];
export const PINE = ['#2a9d78', '#1c7d6b'];
export const GRASS = ['#94d977', '#84cd6e'];
