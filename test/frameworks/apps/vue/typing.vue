<script setup lang="ts"></script>

<!-- prettier-ignore -->
<template>
  <spine-anim speed="2" :scale="[1, 2]" class="hero" @click="(event) => event.clientX" />
  <spine-stage :max-fps="30" pixi="7" debug />
  <spine-anim speed="fast" /> <!-- wrong -->
  <spine-stage fit="stretch" /> <!-- wrong -->
  <spine-stage :max-fps="[30]" /> <!-- wrong -->
  <spine-stage @spine-loop="({ detail }) => detail.clip" /> <!-- wrong -->
</template>
