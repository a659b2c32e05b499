const KEY = 'biopark.token';

/** Node has no storage, and a browser may forbid it. */
function storages(): Storage[] {
  try {
    return [sessionStorage, localStorage];
  } catch {
    return [];
  }
}

function clear(): void {
  for (const storage of storages()) storage.removeItem(KEY);
}

/** Keeps the token in session storage, or in local storage for a remembered sign-in. */
export const tokenStorage = {
  get: (): string | null =>
    storages()
      .map((storage) => storage.getItem(KEY))
      .find(Boolean) ?? null,
  set(token: string, { remember = false }: { remember?: boolean } = {}): void {
    clear();
    storages()[remember ? 1 : 0]?.setItem(KEY, token);
  },
  clear,
};
