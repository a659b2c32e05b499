import { bankCalls, productCalls, productCategoryCalls } from '@biopark/domain/internal';
import { methodsFor } from '../../patterns/methodsFor.ts';
import type { Transport } from '../../transport/transport.ts';

export const productsArea = (transport: Transport) => ({
  products: methodsFor(transport, productCalls),
  banks: methodsFor(transport, bankCalls),
  productCategories: methodsFor(transport, productCategoryCalls),
});
