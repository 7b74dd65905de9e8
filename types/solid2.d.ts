import type { JSX } from '@solidjs/web';
import type { SpineElementMap, SpineEventMap, SpinePropsMap, SpineTag } from './props.js';

/** Solid 2 writes attributes, as text. A property, with its typed value, takes `prop:`. */
type Attributes<Own> = { [Name in keyof Own & Lowercase<string>]?: Exclude<Own[Name], object> };
type Properties<Own> = {
  [Name in Exclude<keyof Own & string, `${string}-${string}` | 'crossorigin'> as `prop:${Name}`]?: Own[Name];
};

/** It knows a listener by the capital after `on`. */
type Listeners = {
  [Name in keyof SpineEventMap as `on${Capitalize<Name>}`]?: (event: SpineEventMap[Name]) => void;
};

type Tags = {
  [Tag in SpineTag]: Attributes<SpinePropsMap[Tag]> &
    Properties<SpinePropsMap[Tag]> &
    Listeners &
    Omit<JSX.HTMLAttributes<SpineElementMap[Tag]>, keyof SpinePropsMap[Tag]>;
};

declare module '@solidjs/web' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
