<script lang="ts"></script>

<spine-anim speed="2" scale={[1, 2]} class="hero"></spine-anim>
<spine-stage max-fps={30} pixi="7" debug></spine-stage>
<spine-anim images={{ 'a.png': 'b.png' }}></spine-anim> <!-- wrong -->
<spine-layout state={['open', 'lit']}></spine-layout> <!-- wrong -->
<spine-anim speed="fast"></spine-anim> <!-- wrong -->
<spine-anim animaton="run"></spine-anim> <!-- wrong -->
<spine-anim once={true}></spine-anim> <!-- wrong -->
<spine-stage fit="stretch"></spine-stage> <!-- wrong -->
<spine-stage max-fps={[30]}></spine-stage> <!-- wrong -->
<spine-stage onspine-loop={({ detail }) => detail.clip}></spine-stage> <!-- wrong -->
