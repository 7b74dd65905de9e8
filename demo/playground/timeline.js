/** An element with a `time` and a `duration` of its own. */
const ownPlayhead = (element) => ({
  read: () => ({ time: element.time, duration: element.duration }),
  seek: (time) => (element.time = time),
});

/**
 * A layout has no one time. This follows those of its animations that `isMember` takes, and seeks by
 * stepping the stage, after starting them again if the time is an earlier one.
 */
function layoutPlayhead(element, isMember) {
  const { animations, driver } = element.layout;
  const members = [...driver.rigs()].flatMap(([id, { info }]) =>
    [...info.animations].filter(([name]) => isMember(name)).map(([name, length]) => ({ id, name, length })),
  );
  const duration = Math.max(0, ...members.map(({ length }) => length));
  const loops = members.some(({ name, length }) => length === duration && name.includes('_loop'));
  let elapsed = 0;
  /** Only a time that was sought is exact, since playing begins somewhere inside a frame. */
  let sought;
  return {
    tick: (seconds) => (elapsed += seconds),
    read: () => ({ time: loops && duration ? elapsed % duration : elapsed, duration }),
    seek(time) {
      if (time < elapsed || elapsed !== sought) {
        for (const { id, name } of members) animations.play(id, name, false, { restart: true });
        elapsed = 0;
      }
      element.advance(time - elapsed);
      sought = elapsed;
    },
  };
}

function playheadOf(element) {
  if (element.status !== 'ready') return undefined;
  if (!element.layout) return ownPlayhead(element);
  const running = element.layout.animations.getActive();
  return layoutPlayhead(element, (name) => running.includes(name));
}

/** Play, pause and a slider to scrub with. */
export class Timeline {
  /** True while it steps a layout, whose events and sounds are then no news. */
  seeking = false;
  #button;
  #slider;
  #readout;
  #element;
  #playhead;
  #stopTicking;

  constructor(container) {
    [this.#button, this.#slider, this.#readout] = container.children;
    this.#button.onclick = () => this.#element.toggleAttribute('paused');
    this.#slider.oninput = () => this.#seek(this.#slider.valueAsNumber);
  }

  /** Takes up an element, or one that has loaded anew. */
  follow(element) {
    this.#stopTicking?.();
    this.#element = element;
    this.#playhead = playheadOf(element);
    this.#stopTicking = element.addTickCallback((seconds) => {
      this.#playhead?.tick?.(seconds);
      // The step comes after this callback.
      queueMicrotask(() => this.show());
    });
  }

  /** Hears that an animation began. In a layout, turns to its state or event. */
  started(animation) {
    const folderOf = (name) => /^(state|event)_[^/]*/.exec(name)?.[0];
    const folder = folderOf(animation);
    if (this.seeking || !folder || this.#element.status !== 'ready' || !this.#element.layout) return;
    const playhead = layoutPlayhead(this.#element, (name) => folderOf(name) === folder);
    if (playhead.read().duration) this.#playhead = playhead;
    this.show();
  }

  show() {
    const { time = 0, duration = 0 } = this.#playhead?.read() ?? {};
    const text = `${Math.min(time, duration).toFixed(2)} / ${duration.toFixed(2)} s`;
    Object.assign(this.#slider, { max: duration, value: time, disabled: !duration, ariaValueText: text });
    this.#readout.textContent = text;
    this.#button.textContent = this.#element.paused ? 'Play' : 'Pause';
  }

  #seek(time) {
    this.#element.setAttribute('paused', '');
    this.seeking = true;
    // At its very end a loop is back at its start, which would throw the slider there.
    this.#playhead.seek(Math.min(time, this.#slider.max - 1e-4));
    this.seeking = false;
    this.show();
  }
}
