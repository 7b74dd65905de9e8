import { createRef } from 'react';
import type { SpineAnimElement } from 'spine-stage/elements';
import { SpineAnim, SpineStage } from 'spine-stage/react';

export default [
  <SpineAnim speed={2} scale={[1, 2]} className="hero" ref={createRef<SpineAnimElement>()} />,
  <SpineStage resolveUrl={(url) => `${url}?signed`} />,
  <SpineAnim speed="fast" />, // wrong
  <SpineAnim once="yes" />, // wrong
  <SpineAnim animations={['run']} />, // wrong
  <SpineStage fit="stretch" />, // wrong
  <SpineStage onSpineLoop={({ detail }) => detail.clip} />, // wrong
  <SpineStage ref={createRef<SpineAnimElement>()} />, // wrong
];
