/** A form's first values for some text fields: the record's, or empty for a new one. */
export const textsOf = <Row extends object>(
  record: Row | null | undefined,
  ...names: (keyof Row & string)[]
) => Object.fromEntries(names.map((name) => [name, String(record?.[name] ?? '')]));
