import { generateHydrationScript, renderToString } from 'solid-js/web';
import { App } from './app';

console.log(renderToString(() => <App />) + generateHydrationScript());
