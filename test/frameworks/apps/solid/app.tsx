import { For, Show, createSignal } from 'solid-js';
import 'spine-stage/elements';

export function App() {
  const [animation, setAnimation] = createSignal('idle');
  const [tints, setTints] = createSignal(['red', 'blue']);
  const [isShown, setShown] = createSignal(true);
  const [steps, setSteps] = createSignal(0);

  return (
    <>
      <button id="run" onClick={() => setAnimation('run')} />
      <button id="reverse" onClick={() => setTints(tints().toReversed())} />
      <button id="toggle" onClick={() => setShown(!isShown())} />
      <Show when={isShown()}>
        <spine-stage
          paused
          prop:resolveUrl={(url) => url}
          force-canvas={false}
          reference-size="1600 900"
          on:spine-event={({ detail }) => detail.name === 'footstep' && setSteps(steps() + 1)}
        >
          <For each={tints()}>
            {(tint) => (
              <spine-anim
                id={tint}
                src="/art/hero.json"
                animation={animation()}
                prop:once={animation() === 'idle' || undefined}
                mix={animation() === 'idle' ? 1 : undefined}
                tint={tint}
              />
            )}
          </For>
          <spine-text prop:scale={[1, 2]} x={100} y={100} size={120} color="lime">
            {steps()}
          </spine-text>
        </spine-stage>
      </Show>
    </>
  );
}
