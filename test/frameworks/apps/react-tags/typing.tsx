export default [
  <spine-anim speed="2" scale="1 2" className="hero" ref={(anim) => void anim?.play('run')} />,
  <spine-stage max-fps={30} pixi="7" debug />,
  <spine-anim images={{ 'a.png': 'b.png' }} />, // wrong
  <spine-stage referenceSize="16 9" />, // wrong
  <spine-anim filters={[]} />, // wrong
  <spine-stage resolveUrl={(url: string) => url} />, // wrong
  <spine-anim speed="fast" />, // wrong
  <spine-anim animaton="run" />, // wrong
  <spine-stage fit="stretch" />, // wrong
  <spine-stage max-fps={[30]} />, // wrong
  <spine-stage onspine-loop={({ detail }) => detail.clip} />, // wrong
];
