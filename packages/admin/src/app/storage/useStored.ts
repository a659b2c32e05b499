import { useState } from 'react';

const PREFIX = 'biopark.state.';

/** `preference` outlives the sign-in; `session` belongs to this tab and goes at log-out. */
export type Lifetime = 'preference' | 'session';

const storageFor = (lifetime: Lifetime) => (lifetime === 'session' ? sessionStorage : localStorage);

function read<Value>(lifetime: Lifetime, key: string): Value | undefined {
  try {
    return (
      (JSON.parse(storageFor(lifetime).getItem(PREFIX + key) ?? 'null') as Value | null) ??
      undefined
    );
  } catch {
    return undefined;
  }
}

function write(lifetime: Lifetime, key: string, value: unknown): void {
  try {
    storageFor(lifetime).setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The value still holds until the page is left.
  }
}

/** State that survives a reload. Where storage is full or forbidden, it is plain state. */
export function useStored<Value>(
  lifetime: Lifetime,
  key: string,
): [Value | undefined, (value: Value) => void] {
  const [value, setValue] = useState(() => read<Value>(lifetime, key));
  function store(next: Value) {
    setValue(next);
    write(lifetime, key, next);
  }
  return [value, store];
}

export function clearSessionState(): void {
  try {
    for (const key of Object.keys(sessionStorage))
      if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
  } catch {
    // Where storage is forbidden, nothing was kept.
  }
}

/** Drops the tab's state if it is another user's, as after a remembered sign-in in another tab. */
export function claimSessionState(userId: string): void {
  if ((read('session', 'owner') ?? userId) !== userId) clearSessionState();
  write('session', 'owner', userId);
}
