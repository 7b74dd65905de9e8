// The events of an animation, as buttons above the timeline.
import { byId, create } from '../../dom.js';

const MAX_MARKS = 200;

const holder = byId('marks');

/** Puts each mark in the lowest row where it covers no other. One that would pass the right edge reads leftwards. */
export function arrangeMarks() {
  const { clientWidth } = holder;
  const boxes = Array.from(holder.children, (mark) => ({
    mark,
    at: mark.offsetLeft,
    width: mark.offsetWidth,
  }));
  /** Where the last mark of each row ends. */
  const ends = [];
  for (const { mark, at, width } of boxes) {
    const isFlipped = at + width > clientWidth && at >= width;
    const start = isFlipped ? at - width : at;
    const row = [...ends, 0].findIndex((end) => end <= start);
    ends[row] = start + width;
    mark.classList.toggle('flipped', isFlipped);
    mark.style.setProperty('--row', row);
  }
  holder.style.setProperty('--rows', Math.max(ends.length, 1));
}

export function showMarks(events = [], duration, seek) {
  const namesAt = new Map();
  for (const { time, name } of events) namesAt.set(time, (namesAt.get(time) ?? new Set()).add(name));
  const times = [...namesAt.keys()].sort((a, b) => a - b).slice(0, MAX_MARKS);
  const marks = times.map((time) => {
    const names = [...namesAt.get(time)].join(', ');
    const title = `${names} at ${time.toFixed(2)} s`;
    const mark = create(
      'button',
      { type: 'button', title, onclick: () => seek(time) },
      create('span', {}, names),
    );
    mark.style.left = `${(100 * time) / (duration || 1)}%`;
    return mark;
  });
  holder.replaceChildren(...marks);
  arrangeMarks();
}
