export default [
  <spine-anim speed="2" scale="1 2" class="hero" ref={(anim) => void anim.play('run')} />,
  <spine-stage max-fps={30} pixi="7" debug prop:resolveUrl={(url) => url} />,
  <spine-anim images={{ 'a.png': 'b.png' }} />, // wrong
  <spine-stage referenceSize="16 9" />, // wrong
  <spine-anim filters={[]} />, // wrong
  <spine-anim speed="fast" />, // wrong
  <spine-anim animaton="run" />, // wrong
  <spine-stage resolveUrl={(url: string) => url} />, // wrong
  <spine-anim once />, // wrong
  <spine-stage fit="stretch" />, // wrong
  <spine-stage max-fps={[30]} />, // wrong
  <spine-stage on:spine-loop={({ detail }) => detail.clip} />, // wrong
];
