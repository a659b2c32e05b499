import { MAX_PAGE_SIZE } from '@biopark/domain/internal';

/** Every name that a list reads from the URL, each with its default. `''` is text without one. */
export type QueryDefaults = Record<string, string | number>;

const isValid: Record<string, (value: number) => boolean> = {
  pageNum: (value) => value >= 1,
  pageSize: (value) => value >= 1 && value <= MAX_PAGE_SIZE,
};

/** Takes only the declared names; a number that makes no sense falls back to its default. */
export function readQuery(search: URLSearchParams, defaults: QueryDefaults): QueryDefaults {
  const entries = Object.entries(defaults).map(([name, fallback]) => {
    const text = search.get(name);
    if (!text || typeof fallback === 'string') return [name, text || fallback] as const;
    return [
      name,
      /^-?\d{1,7}$/.test(text) && (isValid[name]?.(Number(text)) ?? true) ? Number(text) : fallback,
    ] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== ''));
}

/** Leaves defaults out, and keeps what is not the list's, such as `lastHref`. */
export function writeQuery(
  search: URLSearchParams,
  defaults: QueryDefaults,
  query: Partial<QueryDefaults>,
): URLSearchParams {
  const next = new URLSearchParams(search);
  for (const [name, fallback] of Object.entries(defaults)) {
    const value = query[name] ?? fallback;
    if (value === fallback) next.delete(name);
    else next.set(name, String(value));
  }
  return next;
}
