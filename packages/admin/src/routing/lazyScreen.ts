import { lazy, type ComponentType } from 'react';

const RELOADED_AT = 'reloadedForChunk';
const RELOAD_AT_MOST_EVERY_MS = 60_000;
const TIMEOUT_MS = 120_000;

/** After a deployment an old tab asks for chunks that are gone. One reload brings the new ones. */
function reloadOnce(error: unknown): Promise<never> {
  if (
    !navigator.onLine ||
    Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < RELOAD_AT_MOST_EVERY_MS
  )
    throw error;
  sessionStorage.setItem(RELOADED_AT, String(Date.now()));
  location.reload();
  return new Promise(() => undefined);
}

function withTimeout<Result>(loading: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The chunk timed out.')), TIMEOUT_MS);
    void loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A page in a chunk of its own. */
export const lazyScreen = (load: () => Promise<ComponentType>) =>
  lazy(async () => ({ default: await withTimeout(load().catch(reloadOnce)) }));
