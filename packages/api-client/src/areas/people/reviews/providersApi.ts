import {
  providerCalls,
  type ProviderApplication,
  type ProviderFacts,
  type ProviderSubmission,
  type WireProvider,
} from '@biopark/domain/internal';
import { methodsOver } from '../../../transport/methods.ts';
import type { CallOptions } from '../../../transport/options.ts';
import type { Transport } from '../../../transport/transport.ts';
import { auditMethods, camelCased } from './auditMethods.ts';

const fromWire = (wire: WireProvider) => camelCased(wire) as ProviderApplication;

export function providersApi(transport: Transport) {
  const { paged, plain } = methodsOver(transport);
  return {
    ...auditMethods<WireProvider, ProviderApplication, ProviderFacts, ProviderSubmission>(
      transport,
      providerCalls,
      fromWire,
    ),
    directory: paged(providerCalls.directory, (provider) => provider),
    listing: (id: string, options?: CallOptions) =>
      transport.send(providerCalls.listing, { id }, options),
    edit: plain(providerCalls.edit),
    suspend: plain(providerCalls.suspend),
    restore: (id: string, options?: CallOptions) =>
      transport.send(providerCalls.restore, { id }, options),
  };
}
