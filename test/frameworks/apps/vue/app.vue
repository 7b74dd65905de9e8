<script setup lang="ts">
import { ref } from 'vue';
import 'spine-stage/elements';

const animation = ref('idle');
const tints = ref(['red', 'blue']);
const isShown = ref(true);
const steps = ref(0);
</script>

<template>
  <button id="run" @click="animation = 'run'" />
  <button id="reverse" @click="tints.reverse()" />
  <button id="toggle" @click="isShown = !isShown" />
  <spine-stage
    v-if="isShown"
    paused
    :resolveUrl="(url: string) => url"
    :force-canvas="false"
    reference-size="1600 900"
    @spine-event="({ detail }) => detail.name === 'footstep' && steps++"
  >
    <spine-anim
      v-for="tint in tints"
      :id="tint"
      :key="tint"
      src="/art/hero.json"
      :animation
      :once="animation === 'idle' || undefined"
      :mix="animation === 'idle' ? 1 : undefined"
      :tint
    />
    <spine-text :scale="[1, 2]" :x="100" :y="100" :size="120" color="lime">{{ steps }}</spine-text>
  </spine-stage>
</template>
