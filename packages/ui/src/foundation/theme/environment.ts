import type { StoredFile } from '@biopark/domain/internal';
import { createContext, useContext } from 'react';
import type { Density } from './tokens.ts';

/** Fetches a stored file by id. Files need the session's header, so they cannot be plain links. */
export type ResolveFile = (id: string, options: { signal?: AbortSignal }) => Promise<Blob>;

export type UploadFile = (
  file: File,
  options: { signal: AbortSignal; onProgress(fraction: number): void },
) => Promise<StoredFile>;

export interface Environment {
  /** The host chose the layer, so pop-ups do not follow its modals. */
  layerIsFixed: boolean;
  density: Density;
  parkName: string | undefined;
  now(): Date;
  resolveFile: ResolveFile | undefined;
  uploadFile: UploadFile | undefined;
}

export const EnvironmentContext = createContext<Environment | null>(null);

export function useEnvironment(): Environment {
  const environment = useContext(EnvironmentContext);
  if (!environment) throw new Error('@biopark/ui widgets must be inside a <BioparkProvider>.');
  return environment;
}

/** Where pop-ups go. It exists only after the first render, so only pop-ups should depend on it. */
export const LayerContext = createContext<HTMLElement | undefined>(undefined);
