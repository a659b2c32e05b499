const KEY = 'biopark.token';
/** In the order in which they are read. */
const STORAGES = ['sessionStorage', 'localStorage'] as const;

/** Holds the token that no storage would take. */
let unstored: string | null = null;

/**
 * Undefined where the storage cannot be used: a browser may forbid or have filled it, and in Node
 * it is missing, an empty object or a getter that throws, depending on the version.
 */
function using<Result>(name: (typeof STORAGES)[number], act: (storage: Storage) => Result) {
  try {
    return act(globalThis[name]);
  } catch {
    return undefined;
  }
}

function clear(): void {
  unstored = null;
  for (const name of STORAGES) using(name, (storage) => storage.removeItem(KEY));
}

/**
 * Keeps the token in session storage, or in local storage for a remembered sign-in. Without
 * storage it lasts as long as the page or the process.
 */
export const tokenStorage = {
  get: (): string | null =>
    STORAGES.reduce(
      (found, name) => found || using(name, (storage) => storage.getItem(KEY)) || null,
      unstored,
    ),
  set(token: string, { remember = false }: { remember?: boolean } = {}): void {
    clear();
    unstored = token;
    using(remember ? 'localStorage' : 'sessionStorage', (storage) => {
      storage.setItem(KEY, token);
      unstored = null;
    });
  },
  clear,
};
