import type { ServerKey } from '@biopark/domain/internal';
import type { AxiosAdapter } from 'axios';
import type { Envelope } from '../envelope/envelope.ts';
import type { ApiError } from './ApiError.ts';

export interface ApiClientOptions {
  /** Where the API is, such as `https://park.example/bio-loans/`. */
  baseUrl: string;
  /** Asked before each call. @default `tokenStorage.get` */
  getToken?(): string | null | undefined | Promise<string | null | undefined>;
  /** For a call, and for an upload that makes no progress. In milliseconds. @default 30000 */
  timeout?: number;
  /** How long the server may be silent over an import, a download or a call with `onWork`. In milliseconds. @default 600000 */
  transferTimeout?: number;
  /** `false` sends plain JSON, which the server must be set to allow. @default the standard envelope */
  envelope?: Envelope | false;
  /** A fresh answer of `/sys/publicKey`, which saves the first call a round trip. @default fetched */
  serverKey?: ServerKey;
  /** Replaces the network. @default axios's own choice */
  adapter?: AxiosAdapter;
  /** Told of each failure before it is thrown, such as to ask for a new sign-in. */
  onError?(error: ApiError): void;
  /** Told when data may have changed: after a write, and after one that met a stale record. */
  onWrite?(path: string): void;
  /** Told when an answer shows that the signed-in user's name, roles or company have changed. */
  onUserChange?(): void;
}

export interface CallOptions {
  signal?: AbortSignal;
  /**
   * Writes with the same key take effect once. Without it the client makes one for each attempt,
   * which covers sending the write again after a failure that left its fate unknown.
   */
  idempotencyKey?: string;
  /**
   * How far the server is with long work, such as an import, from 0 to 1. With it a call may take
   * as long as the server keeps telling, within `transferTimeout`.
   */
  onWork?(fraction: number): void;
}

export interface UploadOptions extends CallOptions {
  /** From 0 to 1. */
  onProgress?(fraction: number): void;
}
