import { Component } from '@angular/core';
import { SpineAnim, SpineStage } from 'spine-stage/angular';

// prettier-ignore
@Component({
  imports: [SpineAnim, SpineStage],
  template: `
    <spine-anim #hero speed="2" [scale]="[1, 2]" once [paused]="!isRunning" [images]="{ 'a.png': 'b.png' }" (click)="hero.play('run')" />
    <spine-stage [maxFps]="30" pixi="7" debug (spine-loop)="$event.detail.animation" />
    <spine-anim [speed]="'fast'" /> <!-- wrong -->
    <spine-anim speed="fast" /> <!-- wrong -->
    <spine-anim [animaton]="'run'" /> <!-- wrong -->
    <spine-anmi /> <!-- wrong -->
    <spine-stage fit="stretch" /> <!-- wrong -->
    <spine-stage [maxFps]="[30]" /> <!-- wrong -->
    <spine-stage (spine-loop)="$event.detail.clip" /> <!-- wrong -->
  `,
})
export class Typing {
  isRunning = true;
}
