export { createApiClient, type ApiClient } from './createApiClient.ts';
export type { Envelope } from './envelope/envelope.ts';
export { ApiError, type ApiErrorKind } from './request/ApiError.ts';
export type { ApiClientOptions, CallOptions, UploadOptions } from './request/options.ts';
export { tokenStorage } from './request/tokenStorage.ts';
