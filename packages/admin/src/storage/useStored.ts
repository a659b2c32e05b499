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

/** State that survives a reload. Where storage is full or forbidden, it is plain state. */
export function useStored<Value>(
  lifetime: Lifetime,
  key: string,
): [Value | undefined, (value: Value) => void] {
  const [value, setValue] = useState(() => read<Value>(lifetime, key));
  function store(next: Value) {
    setValue(next);
    try {
      storageFor(lifetime).setItem(PREFIX + key, JSON.stringify(next));
    } catch {
      // The value still holds until the page is left.
    }
  }
  return [value, store];
}

export function clearSessionState(): void {
  for (const key of Object.keys(sessionStorage))
    if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
}
