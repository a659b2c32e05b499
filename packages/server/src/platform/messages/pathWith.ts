/** A path of the app, with a query whose values may be any text. */
export const pathWith = (path: string, query: Record<string, string | null>): string =>
  `${path}?${new URLSearchParams(Object.entries(query).map(([name, value]) => [name, value ?? '']))}`;
