import { EventLog, HEIGHT, SECONDS, TINY, WIDTH, everyFrame, movePointer, places, swayOf } from './crowd.js';

export const VIEW = { width: WIDTH, height: HEIGHT, backgroundAlpha: 0 };

let log;
let hovers;

/** Puts a running skeleton from `createSpine` at each place of a Pixi application, of any major. */
export function addSpines(app, options, createSpine) {
  const { animation = 'run', scale = TINY } = options;
  document.body.append(app.canvas ?? app.view);
  if (options.logEvents) log = new EventLog();
  if (options.isHovered) hovers = { hovers: 0 };
  places(options).forEach(({ x, y, phase }, index) => {
    const spine = app.stage.addChild(createSpine(index));
    spine.position.set(x, y);
    spine.scale.set(scale);
    spine.state.setAnimation(0, animation, true).trackTime = phase * SECONDS[animation];
    if (log) spine.state.addListener({ event: () => log.add(index) });
    if (options.sways) app.ticker.add(() => (spine.y = y + swayOf(phase)));
    if (hovers) Object.assign(spine, { eventMode: 'static' }).on('pointerover', () => hovers.hovers++);
  });
  if (hovers) everyFrame(movePointer);
}

export const report = () => ({ ...log, ...hovers });
