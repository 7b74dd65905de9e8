import { hydrate, render } from 'preact';
import { App } from './app';

const root = document.querySelector('main')!;
(root.hasChildNodes() ? hydrate : render)(<App />, root);
