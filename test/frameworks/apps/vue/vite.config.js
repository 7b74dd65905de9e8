import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => /^(spine|sprite)-/.test(tag);

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
