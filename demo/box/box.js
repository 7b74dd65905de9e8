const [hero, link, video] = ['#fitted spine-anim', '.takes a', 'video'].map((selector) =>
  document.querySelector(selector),
);
const on = (selector, type, listener) => document.querySelector(selector).addEventListener(type, listener);

on('#padding', 'input', ({ target }) => (hero.style.padding = `${target.value}px`));
on('#brand', 'input', ({ target }) => document.documentElement.style.setProperty('--brand', target.value));

on('#snap', 'click', async () => {
  const blob = await hero.snapshot({ width: 1024 });
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(blob);
  const picture = await createImageBitmap(blob);
  const preview = Object.assign(link.firstElementChild, { width: picture.width, height: picture.height });
  preview.getContext('bitmaprenderer').transferFromImageBitmap(picture);
  link.hidden = false;
});

on('#stream', 'click', ({ target }) => {
  video.srcObject?.getTracks()[0].stop();
  video.srcObject = video.hidden ? hero.captureStream(30) : null;
  target.setAttribute('aria-pressed', video.hidden);
  video.hidden = !video.hidden;
});
