import { Component, signal } from '@angular/core';
import { SPINE_DIRECTIVES } from 'spine-stage/angular';

@Component({
  selector: 'main',
  imports: [SPINE_DIRECTIVES],
  template: `
    <button id="run" (click)="animation.set('run')"></button>
    <button id="reverse" (click)="tints.set(tints().toReversed())"></button>
    <button id="toggle" (click)="isShown.set(!isShown())"></button>
    @if (isShown()) {
      <button id="resume" (click)="stage.paused = false; stage.advance(0)"></button>
      <spine-stage
        #stage
        paused
        [forceCanvas]="false"
        [referenceSize]="[1600, 900]"
        [resolveUrl]="resolveUrl"
        (spine-event)="hear($event.detail.name)"
      >
        @for (tint of tints(); track tint) {
          <spine-anim
            [id]="tint"
            src="/art/hero.json"
            [animation]="animation()"
            [once]="animation() === 'idle' || undefined"
            [mix]="animation() === 'idle' ? 1 : undefined"
            [tint]="tint"
          />
        }
        <spine-text [scale]="[1, 2]" x="100" y="100" [size]="120" color="lime">{{ steps() }}</spine-text>
      </spine-stage>
    }
  `,
})
export class App {
  animation = signal('idle');
  tints = signal(['red', 'blue']);
  isShown = signal(true);
  steps = signal(0);
  resolveUrl = (url: string) => url;

  hear(name: string) {
    if (name === 'footstep') this.steps.update((count) => count + 1);
  }

  ngDoCheck() {
    Object.assign(globalThis, { checks: ((globalThis as { checks?: number }).checks ?? 0) + 1 });
  }
}
