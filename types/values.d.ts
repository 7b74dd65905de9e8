/** How an attribute spells a value. Lists, pairs and JSON are checked only as the element reads them. */
type Text<T> = T extends string
  ? T
  : T extends number
    ? `${T}`
    : T extends boolean | null | undefined
      ? never
      : string;

/** `null` and `undefined` restore the default. */
export type Value<T> = T | null | undefined;

/** For a property that has an attribute, whose text it takes too. */
export type ValueOrText<T> = Value<T | Text<T>>;

/** For a name that only an attribute has. A framework writes it as text, which would spoil an object. */
export type AttributeValue<T> = Exclude<ValueOrText<T>, object>;
