import type {
  SpineAttributeMap,
  SpineElementMap,
  SpineEventMap,
  SpinePropsMap,
} from '../dist/types/generated/elements.js';

export type { SpineElementMap, SpineEventMap, SpinePropsMap };
export type SpineTag = keyof SpineElementMap;

/** Every event bubbles, so any element takes a listener for it, under the name `<Prefix><event>`. */
export type Listeners<Tag extends SpineTag, Prefix extends string> = {
  [Name in keyof SpineEventMap as `${Prefix}${Name}`]?: (
    event: SpineEventMap[Name] & { currentTarget: SpineElementMap[Tag] },
  ) => void;
};

/** An element's own props, over those that a framework gives to any element. */
export type Props<Tag extends SpineTag, Common> = SpinePropsMap[Tag] & Inherited<Tag, Common>;

type PascalCase<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name & string>;

/** The same, named as `onSpineEvent`. */
export type CamelListeners = {
  [Name in keyof SpineEventMap as `on${PascalCase<Name>}`]?: (event: SpineEventMap[Name]) => void;
};

/**
 * A tag's attributes, with the values that come through a server's HTML: text, numbers, flags, and of the objects
 * those in `Spelled`. Any other would be left out, or written as `[object Object]`.
 */
export type Attributes<Tag extends SpineTag, Spelled = never> = {
  [Name in keyof SpinePropsMap[Tag] as Extract<Name, SpineAttributeMap[Tag]>]:
    Exclude<SpinePropsMap[Tag][Name], object> | Extract<SpinePropsMap[Tag][Name], Spelled>;
};

/** The objects that an attribute can read back from what `String()` makes of them. */
export type Stringable = readonly number[] | URL;

/** The names that a tag has only as properties. */
export type PropertiesAlone<Tag extends SpineTag> = Omit<SpinePropsMap[Tag], SpineAttributeMap[Tag]>;

/** Every property, under the name `prop:<name>`. */
export type PrefixedProperties<Tag extends SpineTag> = {
  [
    Name in keyof SpinePropsMap[Tag] & keyof SpineElementMap[Tag] & string as `prop:${Name}`
  ]?: SpinePropsMap[Tag][Name];
};

/** What a framework gives to any element, less the names that a tag has for itself. */
export type Inherited<Tag extends SpineTag, Common> = Omit<Common, keyof SpinePropsMap[Tag]>;

/**
 * For a framework that takes any name that begins with `on` for a listener's. `once` is written `Once` there, which
 * sets the attribute, since HTML ignores case.
 */
export type Unambiguous<Own> = {
  [Name in keyof Own as Name extends `on${string}` ? Capitalize<Name> : Name]: Own[Name];
};
