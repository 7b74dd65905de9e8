import 'spine-stage/elements';

const anim = document.createElement('spine-anim');
anim.speed = 2;
anim.addEventListener('spine-loop', ({ detail }) => detail.track.toFixed());
document.addEventListener('spine-error', ({ detail }) => detail.message.trim());
document.querySelector('spine-stage')?.lookAt(0, 0);
anim.addEventListener('click', ({ worldX, slot }) => [worldX?.toFixed(), slot?.trim()]);

anim.speed = [2]; // wrong
anim.animations = ['run']; // wrong
anim.addEventListener('spine-loop', ({ detail }) => detail.clip); // wrong
document.querySelector('spine-stage')?.play('run'); // wrong
