import { useState } from 'react';
import { SpineAnim, SpineStage, SpineText } from 'spine-stage/react';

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
        <SpineStage
          paused
          width={640}
          forceCanvas={false}
          referenceSize={[1600, 900]}
          onSpineEvent={({ detail }) => detail.name === 'footstep' && setSteps((count) => count + 1)}
        >
          {tints.map((tint) => (
            <SpineAnim
              key={tint}
              id={tint}
              src="/art/hero.json"
              animation={animation}
              once={animation === 'idle' || undefined}
              mix={animation === 'idle' ? 1 : undefined}
              tint={tint}
              time={0}
            />
          ))}
          <SpineText scale={[1, 2]} x={100} y={100} size={120} color="lime">
            {steps}
          </SpineText>
        </SpineStage>
      )}
    </>
  );
}
