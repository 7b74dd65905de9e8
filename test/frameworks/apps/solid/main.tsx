import { hydrate, render } from 'solid-js/web';
import { App } from './app';

const root = document.querySelector('main')!;
(root.hasChildNodes() ? hydrate : render)(() => <App />, root);
