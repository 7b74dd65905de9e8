import { logEvents } from '../event-log.js';

const one = (selector) => document.querySelector(selector);
const [fox, move, talk] = ['spine-anim', '[name=move]', '[name=talk]'].map(one);
const [form, audio] = ['form', 'audio'].map(one);
const { mood, pace } = form.elements;

form.addEventListener('input', ({ target }) => {
  if (target === pace) mood.value = 'move';
  fox.setAttribute('animation', `${mood.value}, look, talk`);
  move.setAttribute('value', pace.value);
  for (const scenery of one('.meadow').getAnimations({ subtree: true }))
    if (scenery.animationName) scenery.updatePlaybackRate(pace.valueAsNumber);
});
form.dispatchEvent(new Event('input'));
logEvents(fox, one('.event-log'));

// A page may start audio only after a gesture, so the analyser waits for the first play.
audio.addEventListener('play', listen, { once: true });

function listen() {
  const context = new AudioContext();
  const analyser = new AnalyserNode(context, { fftSize: 512 });
  const samples = new Float32Array(analyser.fftSize);
  context.createMediaElementSource(audio).connect(analyser).connect(context.destination);
  const moveMouth = () => {
    analyser.getFloatTimeDomainData(samples);
    talk.value = audio.paused ? 0 : (4 * Math.hypot(...samples)) / Math.sqrt(samples.length);
    if (!audio.paused) requestAnimationFrame(moveMouth);
  };
  audio.addEventListener('play', moveMouth);
  moveMouth();
}
