/** How a call travels: a sealed JSON POST, a plain GET, a multipart POST, or a GET for a file. */
export type Transport = 'json' | 'get' | 'upload' | 'download';

/** One server call. The client and the server both build on this, so they cannot drift apart. */
export interface Call<Input = unknown, Output = unknown> {
  /** Below the API base. A `{name}` segment is filled from the input. */
  readonly path: string;
  readonly transport: Transport;
  readonly effect: 'read' | 'write';
  /** Carries the types; never set. */
  readonly types?: { input: Input; output: Output };
}

/** A file as the server receives or sends it. */
export interface FileContent {
  name: string;
  type: string;
  bytes: Uint8Array;
}

export type NoInput = Record<never, never>;

export const readCall = <Input, Output>(path: string): Call<Input, Output> => ({
  path,
  transport: 'json',
  effect: 'read',
});

export const writeCall = <Input, Output = null>(path: string): Call<Input, Output> => ({
  path,
  transport: 'json',
  effect: 'write',
});

export const getCall = <Output>(
  path: string,
  effect: Call['effect'] = 'read',
): Call<NoInput, Output> => ({ path, transport: 'get', effect });

/** `Query` travels in the query string, beside the multipart field `file`. */
export const uploadCall = <Query, Output>(path: string): Call<Query, Output> => ({
  path,
  transport: 'upload',
  effect: 'write',
});

export const downloadCall = <Query>(path: string): Call<Query, FileContent> => ({
  path,
  transport: 'download',
  effect: 'read',
});
