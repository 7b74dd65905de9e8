const { modules } = await (await fetch(new URL('../../custom-elements.json', import.meta.url))).json();
const declarations = modules.flatMap((module) => module.declarations);

/** A tag's attributes, as custom-elements.json declares them, so that the playground never lags the elements. */
export const attributesOf = (tag) => declarations.find(({ tagName }) => tagName === tag).attributes;
