type Flat<Shape> = { [Name in keyof Shape]: Shape[Name] };

type Defaulted<Defaults> = {
  [Name in keyof Defaults]: undefined extends Defaults[Name] ? never : Name;
}[keyof Defaults];

/**
 * What a caller sends for an object schema: a field that has a default may be left out.
 * Name it with `interface … extends`, since editors and props tables spell out an alias in full.
 */
export type InputOf<Schema extends { __outputType: unknown; __default: unknown }> = Flat<
  Omit<Schema['__outputType'], Defaulted<Schema['__default']>> &
    Partial<
      Pick<Schema['__outputType'], Defaulted<Schema['__default']> & keyof Schema['__outputType']>
    >
>;
