import { onDemand, Skeleton } from '@biopark/ui';
import type { ComponentType } from 'react';

const RELOADED_AT = 'reloadedForChunk';
const RELOAD_AT_MOST_EVERY_MS = 60_000;
const TIMEOUT_MS = 60_000;

/** After a deployment an old tab asks for chunks that are gone. One reload brings the new ones. */
async function reloadOnce(error: unknown): Promise<never> {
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
    const timer = setTimeout(() => reject(new Error('The import timed out.')), TIMEOUT_MS);
    void loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export type LazyScreen = ReturnType<typeof onDemand<object>>;

/** A screen's code did not arrive, as opposed to having failed when it ran. */
export class LoadError extends Error {}

/** Browsers word it differently, but each names the module or the import. */
const isFetchFailure = (error: unknown) => /module|import|preload/i.test(String(error));

const failing = (error: unknown) => () => {
  throw isFetchFailure(error) ? new LoadError() : error;
};

/** A page in a chunk of its own. */
export const lazyScreen = (load: () => Promise<ComponentType>): LazyScreen =>
  onDemand(() => withTimeout(load()), {
    placeholder: Skeleton,
    onFailure: (error) => reloadOnce(error).catch(() => failing(error)),
  });
