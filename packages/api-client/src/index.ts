export { createApiClient, wholeApi, type ApiClient } from './createApiClient.ts';
export { billingApi } from './parts/billingApi.ts';
export { sessionApi } from './parts/sessionApi.ts';
export { siteApi } from './parts/siteApi.ts';
export { createTransport, type Transport } from './request/transport.ts';
export type { Envelope } from './envelope/envelope.ts';
export { ApiError, type ApiErrorKind } from './request/ApiError.ts';
export type { ApiClientOptions, CallOptions, UploadOptions } from './request/options.ts';
export { tokenStorage } from './request/tokenStorage.ts';
