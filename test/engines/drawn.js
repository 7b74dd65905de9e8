import { createApp } from '../support/games.js';
import { colorAt, pixelsOf } from '../support/pixels.js';

/** The colour of the rig's body, as an `Application` of the game's own draws it. */
export async function colorInGame(PIXI, engine, data, existingApp) {
  const app = existingApp ?? (await createApp(PIXI));
  const rig = engine.spine.createRig(data);
  rig.view.position.set(32, 32);
  rig.advance(0);
  app.stage.addChild(rig.view);
  app.render();
  const color = colorAt(pixelsOf(app.canvas), 32, 32);
  rig.destroy();
  if (!existingApp) app.destroy();
  return color;
}
