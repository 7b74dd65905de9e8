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

/**
 * The same, for a framework that takes any name that begins with `on` for a listener's. `once` is written `Once`
 * there, which sets the attribute, since HTML ignores case.
 */
export type UnambiguousProps<Tag extends SpineTag, Common> = {
  [
    Name in keyof SpinePropsMap[Tag] as Name extends `on${string}` ? Capitalize<Name> : Name
  ]: SpinePropsMap[Tag][Name];
} & Omit<Common, keyof SpinePropsMap[Tag]>;
