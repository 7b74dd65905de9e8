import { Atlas, spineExport } from '../drawing/atlas.js';
import { CORAL, GOLD, INK, NIGHT, WHITE } from '../drawing/colors.js';
import { lettering } from '../drawing/lettering.js';
import { sway } from '../drawing/motion.js';
import {
  at,
  box,
  fadeOut,
  mirrored,
  path,
  shaded,
  star,
  times,
  turned,
  within,
  circle,
} from '../drawing/svg.js';

export const POPUP_SECONDS = 2.6;

export function popup() {
  const atlas = new Atlas();
  const wedges = times(12, (index) => `<path transform="rotate(${index * 30})" d="M0 0L-40-300H40Z"/>`);
  const rays = within(wedges.join(''), fadeOut(circle(0, 0, 290), GOLD[0], [1, 0.75, 0]));
  const banner = [
    mirrored(path('M150-62H236L214-24L236 14H150Z', CORAL[1])),
    shaded(box(0, 44, 270, 110, 34), GOLD, 6),
    box(0, 42, 250, 92, 26, NIGHT[1]),
    shaded(box(0, -44, 370, 92, 26), CORAL, 8),
    at(0, -46, lettering('BIG WIN!', 46, [WHITE, INK])),
    mirrored(at(176, -86, turned(18, shaded(star(5, 30, 15), GOLD, 4)))),
  ];

  return spineExport('popup', atlas, {
    bones: { rays: {}, banner: {}, text_prize: { parent: 'banner', y: -45 } },
    slots: {
      rays: atlas.draw('rays', rays, { density: 0.75 }),
      banner: atlas.draw('banner', banner.join(''), { density: 1.5 }),
      text_prize: {},
    },
    animations: {
      'event_win/shine': {
        bones: {
          rays: {
            rotate: [
              [0, 0],
              [POPUP_SECONDS, -80],
            ],
          },
          banner: sway(POPUP_SECONDS, 3, { cycles: 2 }),
        },
      },
    },
  });
}
