<script lang="ts">
  import 'spine-stage/elements';

  let animation = $state('idle');
  let tints = $state(['red', 'blue']);
  let isShown = $state(true);
  let steps = $state(0);
</script>

<button id="run" onclick={() => (animation = 'run')}>Run</button>
<button id="reverse" onclick={() => tints.reverse()}>Reverse</button>
<button id="toggle" onclick={() => (isShown = !isShown)}>Toggle</button>
{#if isShown}
  <spine-stage
    paused
    resolveUrl={(url) => url}
    force-canvas={false}
    reference-size="1600 900"
    onspine-event={({ detail }) => detail.name === 'footstep' && steps++}
  >
    {#each tints as tint (tint)}
      <spine-anim
        id={tint}
        src="/art/hero.json"
        {animation}
        Once={animation === 'idle' || undefined}
        mix={animation === 'idle' ? 1 : undefined}
        {tint}
      ></spine-anim>
    {/each}
    <spine-text scale={[1, 2]} x={100} y={100} size={120} color="lime">{steps}</spine-text>
  </spine-stage>
{/if}
