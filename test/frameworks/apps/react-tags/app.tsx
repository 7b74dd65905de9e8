import { useState } from 'react';
import 'spine-stage/elements';

export function App() {
  const [animation, setAnimation] = useState('idle');
  const [tints, setTints] = useState(['red', 'blue']);
  const [isShown, setShown] = useState(true);
  const [steps, setSteps] = useState(0);

  return (
    <>
      <button id="run" onClick={() => setAnimation('run')} />
      <button id="reverse" onClick={() => setTints(tints.toReversed())} />
      <button id="toggle" onClick={() => setShown(!isShown)} />
      {isShown && (
        <spine-stage
          paused
          force-canvas={false}
          reference-size="1600 900"
          onspine-event={({ detail }) => detail.name === 'footstep' && setSteps((count) => count + 1)}
        >
          {tints.map((tint) => (
            <spine-anim
              key={tint}
              id={tint}
              src="/art/hero.json"
              animation={animation}
              once={animation === 'idle' || undefined}
              mix={animation === 'idle' ? 1 : undefined}
              tint={tint}
            />
          ))}
          <spine-text scale="1 2" x={100} y={100} size={120} color="lime">
            {steps}
          </spine-text>
        </spine-stage>
      )}
    </>
  );
}
