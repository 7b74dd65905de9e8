import { createApp, createSSRApp } from 'vue';
import App from './app.vue';

const root = document.querySelector('main');
(root.hasChildNodes() ? createSSRApp : createApp)(App).mount(root);
