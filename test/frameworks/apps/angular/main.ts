// With zone.js, under which any animation frame of Angular's zone runs change detection.
import 'zone.js';
import { provideZoneChangeDetection } from '@angular/core';
import { bootstrapApplication, provideClientHydration } from '@angular/platform-browser';
import { App } from './app';

const hydration = document.querySelector('main[ngh]') ? [provideClientHydration()] : [];
await bootstrapApplication(App, { providers: [provideZoneChangeDetection(), ...hydration] });
