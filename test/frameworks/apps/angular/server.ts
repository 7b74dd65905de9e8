import { bootstrapApplication, provideClientHydration } from '@angular/platform-browser';
import { provideServerRendering, renderApplication } from '@angular/platform-server';
import { App } from './app';

const providers = [provideServerRendering(), provideClientHydration()];
const page = await renderApplication((context) => bootstrapApplication(App, { providers }, context), {
  document: '<main></main>',
});
console.log(page.slice(page.indexOf('<body')));
