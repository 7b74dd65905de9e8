import type { SpineElementMap, SpineEventMap, SpinePropsMap } from '../dist/types/generated/elements.js';

export type { SpineElementMap, SpineEventMap, SpinePropsMap };
export type SpineTag = keyof SpineElementMap;

/** Every event bubbles, so any element takes a listener for it, under the name `<Prefix><event>`. */
export type Listeners<Tag extends SpineTag, Prefix extends string> = {
  [Name in keyof SpineEventMap as `${Prefix}${Name}`]?: (
    event: SpineEventMap[Name] & { currentTarget: SpineElementMap[Tag] },
  ) => void;
};

/** An element's own props, over those that a framework gives to any element. */
export type Props<Tag extends SpineTag, Common> = SpinePropsMap[Tag] & Omit<Common, keyof SpinePropsMap[Tag]>;

type PascalCase<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name & string>;

/** The same, named as `onSpineEvent`. */
export type CamelListeners = {
  [Name in keyof SpineEventMap as `on${PascalCase<Name>}`]?: (event: SpineEventMap[Name]) => void;
};
