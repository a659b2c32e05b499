import { companyCalls } from '@biopark/domain/internal';
import { billingArea } from '../areas/money/billing.ts';
import { contractsArea } from '../areas/money/contracts.ts';
import { methodsFor } from '../patterns/methodsFor.ts';
import type { Transport } from '../transport/transport.ts';

/** The part of the client that the bill widgets need. */
export const billingApi = (transport: Transport) => ({
  ...billingArea(transport),
  contracts: contractsArea(transport).contracts,
  companies: methodsFor(transport, companyCalls),
});
