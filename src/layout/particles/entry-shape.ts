import { isRecord } from '../../shared/is-record.js';
import { LIMITS } from '../../shared/limits.js';
import { expecting, flag, mistakeIn, object, oneOf, type Check, type Shape } from '../settings/shape.js';

// Every value is checked, because given a wrong one both particle libraries draw nothing, throw or hang.

/** The most particles that one emitter holds, and the most waves that it sends in a second. */
const MOST_PARTICLES = 100_000;

const number = expecting('a number', Number.isFinite);
const text = expecting('text', (value) => typeof value === 'string');
const color = expecting(
  'a colour such as "#ff8800"',
  (value) => typeof value === 'string' && /^(#|0x)?([\da-f]{2}){3,4}$/i.test(value),
);
const between = (least: number, most: number) =>
  expecting(
    `a number from ${least} to ${most}`,
    (value) => typeof value === 'number' && value >= least && value <= most,
  );

// The editor offers the later ones too, which Pixi's WebGL renderer draws as `normal`.
const BLEND_MODE =
  /^(normal|add|multiply|screen|overlay|darken|lighten|color([ _](dodge|burn))?|(hard|soft)[ _]light|difference|exclusion|hue|saturation|luminosity)$/i;
const blendMode = expecting('normal, add, multiply or screen', (value) => BLEND_MODE.test(String(value)));

/** Picks the shape by looking at the value. */
const depending =
  (pick: (value: Record<string, unknown>) => Shape): Check =>
  (value, path) =>
    mistakeIn(value, pick((value ?? {}) as Record<string, unknown>), path);

const anything: Check = () => undefined;
const orFunction = (shape: Shape) => depending((value) => (typeof value === 'function' ? anything : shape));

const point = { x: number, y: number };
const range = { min: number, max: number };
const rect = { ...point, w: number, h: number };
const ease = orFunction([{ s: number, cp: number, e: number }]);
const chain = depending((points) => (Array.isArray(points[0]) ? [[point]] : [point]));
const curve = (value: Shape, extra = {}) =>
  depending(({ list }): Shape =>
    list ? { list: [{ time: number, value }], 'ease?': ease } : { start: value, end: value, ...extra },
  );

const texture = expecting("a texture's alias", (value) => typeof value === 'string' || isRecord(value));
const frame = depending((value) =>
  value.texture ? { texture, 'count?': between(0, LIMITS.framesPerClip) } : texture,
);
const animation: Shape = { 'framerate?': number, 'loop?': flag, textures: [frame] };

const torus = { 'x?': number, 'y?': number, radius: number, 'innerRadius?': number };
const SPAWN_SHAPES = new Map<unknown, Shape>(
  Object.entries({ rect, torus, circle: torus, polygonalChain: chain }),
);

const BEHAVIORS = new Map<unknown, Shape>(
  Object.entries<Shape>({
    alpha: { alpha: curve(number) },
    alphaStatic: { alpha: number },
    animatedRandom: { anims: [animation] },
    animatedSingle: { anim: animation },
    blendMode: { blendMode },
    color: { color: curve(color) },
    colorStatic: { color },
    moveAcceleration: { accel: point, minStart: number, maxStart: number, 'maxSpeed?': number },
    movePath: { path: orFunction(text), speed: curve(number), 'minMult?': number },
    moveSpeed: { speed: curve(number), 'minMult?': number },
    moveSpeedStatic: range,
    rotation: { minStart: number, maxStart: number, minSpeed: number, maxSpeed: number, 'accel?': number },
    rotationStatic: range,
    scale: { scale: curve(number), 'minMult?': number },
    scaleStatic: range,
    spawnBurst: { spacing: number, start: number, 'distance?': number },
    spawnShape: depending(({ type }) => ({ type: text, data: SPAWN_SHAPES.get(type) ?? anything })),
    textureOrdered: { textures: [texture] },
    textureRandom: { textures: [texture] },
    textureSingle: { texture },
  }),
);

const behavior = depending(({ type }) => ({ type: text, config: BEHAVIORS.get(type) ?? anything }));

const circle = { ...point, r: number };
const OLD_SPAWNS: Record<string, object> = {
  point: {},
  rect: { spawnRect: rect },
  circle: { spawnCircle: circle },
  ring: { spawnCircle: { ...circle, minR: number } },
  burst: { 'particleSpacing?': number, 'angleStart?': number },
  polygonalChain: { spawnPolygon: chain },
};

const oldFormat = (spawnType: unknown) => ({
  'behaviors?': anything,
  'alpha?': curve(number),
  'scale?': curve(number, { 'minimumScaleMultiplier?': number }),
  'speed?': curve(number, { 'minimumSpeedMultiplier?': number }),
  'color?': curve(color),
  'acceleration?': point,
  'maxSpeed?': number,
  'startRotation?': range,
  'rotationSpeed?': range,
  'rotationAcceleration?': number,
  'noRotation?': flag,
  'blendMode?': blendMode,
  'spawnType?': oneOf(...Object.keys(OLD_SPAWNS)),
  ...(typeof spawnType === 'string' && OLD_SPAWNS[spawnType]),
});

const config = depending(({ behaviors, spawnType }) => ({
  lifetime: range,
  frequency: between(1 / MOST_PARTICLES, 3600),
  'emitterLifetime?': number,
  'maxParticles?': between(0, MOST_PARTICLES),
  'particlesPerWave?': number,
  'spawnChance?': number,
  'addAtBack?': flag,
  'pos?': point,
  'ease?': ease,
  ...(behaviors ? { behaviors: isEmpty(behaviors) ? anything : [behavior] } : oldFormat(spawnType)),
}));

const isEmpty = (value: unknown) => Array.isArray(value) && value.length === 0;

const textures = depending((value) => (typeof value === 'string' || isEmpty(value) ? anything : [text]));

/** What is wrong with one emitter's entry in `particles.json`, if anything is. */
export function entryMistake(entry: unknown): string | undefined {
  return (
    mistakeIn(entry, { 'textures?': textures, 'autoplay?': flag, config: object }, '') ??
    mistakeIn(entry, { config }, '')
  );
}
