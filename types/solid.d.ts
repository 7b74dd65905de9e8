import type { JSX } from 'solid-js';
import type { Listeners, SpineElementMap, SpinePropsMap, SpineTag } from './props.js';

/** Solid sets the property that a name's hyphens spell. Other capitals, and a name like a listener's, take `prop:`. */
type SpellingOf<Name extends string> = Name extends `on${string}`
  ? `prop:${Name}`
  : Name extends Lowercase<Name>
    ? Name
    : `prop:${Name}`;
type Spelled<Own> = { [Name in Exclude<keyof Own & string, 'crossorigin'> as SpellingOf<Name>]?: Own[Name] };

type Tags = {
  [Tag in SpineTag]: Spelled<SpinePropsMap[Tag]> &
    Omit<JSX.HTMLAttributes<SpineElementMap[Tag]>, keyof SpinePropsMap[Tag]> &
    Listeners<Tag, 'on:'>;
};

declare module 'solid-js' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
