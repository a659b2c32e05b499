import { createElement, use, type ComponentType } from 'react';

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

/** React reads a promise that is marked so at once, where it would show a fallback for 300 ms. */
function markedWhenSettled<Result>(promise: Promise<Result>): Promise<Result> {
  promise.then(
    (value) => Object.assign(promise, { status: 'fulfilled', value }),
    (reason: unknown) => Object.assign(promise, { status: 'rejected', reason }),
  );
  return promise;
}

export type LazyScreen = ComponentType & { preload(): void };

/** A page in a chunk of its own. */
export function lazyScreen(load: () => Promise<ComponentType>): LazyScreen {
  let loading: Promise<ComponentType> | undefined;
  const preload = () => (loading ??= markedWhenSettled(withTimeout(load().catch(reloadOnce))));
  const Screen = () => createElement(use(preload()));
  return Object.assign(Screen, { preload });
}
