import { expect } from '@open-wc/testing';
import * as PIXI from 'pixi.js';
import { SpineLayout } from '../../src/index.ts';
import { describeCorpus } from '../support/corpus.js';
import { createApp } from '../support/games.js';
import { pictureRows } from '../support/pictures.js';
import { expectPicture, PICTURE_OPTIONS } from './reference-pictures.js';

describeCorpus("`new SpineLayout()`, on files that Pixi's Assets loaded", () => {
  let app;
  before(async () => {
    app = await createApp(PIXI, PICTURE_OPTIONS);
    app.renderer.background.alpha = 1;
  });
  after(() => app.destroy());

  const rows = pictureRows.filter(({ picture }) => /^(spineboy|goblins)/.test(picture));
  for (const row of new Map(rows.map((each) => [each.src, each])).values()) {
    it(`draws ${row.picture} as Esoteric Software's renderer did`, async () => {
      const folder = row.picture;
      const files = { [`root${/\.\w+$/.exec(row.src)}`]: row.src, 'root.atlas': row.atlas };
      const assets = Object.entries(files).map(([name, src]) => ({
        alias: `${folder}/${name}`,
        src: `/${src}`,
      }));
      await PIXI.Assets.load(assets);
      const problems = [];
      const layout = new SpineLayout({
        autoUpdate: false,
        onProblem: ({ message }) => problems.push(message),
      });
      await layout.createInstancesFromManifest({ bundles: [{ assets }] }, folder);
      expect(problems).to.eql([]);
      await expectPicture(app, layout.driver.rigs().get('root'), row);
      layout.destroy();
    });
  }
});
