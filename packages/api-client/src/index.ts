export { createApiClient, wholeApi, type ApiClient } from './createApiClient.ts';
export { billingApi } from './parts/billingApi.ts';
export { sessionApi } from './parts/sessionApi.ts';
export { siteApi } from './parts/siteApi.ts';
export { createTransport, type Transport } from './transport/transport.ts';
export { standardEnvelope, type Envelope, type WrappedRequest } from './envelope/envelope.ts';
export { ApiError, type ApiErrorKind } from './transport/ApiError.ts';
export type { ApiClientOptions, CallOptions, UploadOptions } from './transport/options.ts';
export { tokenStorage } from './transport/tokenStorage.ts';
