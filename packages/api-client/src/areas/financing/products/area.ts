import { bankCalls, productCalls as calls, productCategoryCalls } from '@biopark/domain/internal';
import { recordMethodsOver } from '../../../transport/recordMethods.ts';
import type { Transport } from '../../../transport/transport.ts';

export function productsArea(transport: Transport) {
  const { plain, bare, pages, byId } = recordMethodsOver(transport);
  return {
    products: {
      list: bare(calls.list),
      publicList: bare(calls.publicList),
      detail: byId(calls.detail),
      follow: plain(calls.follow),
      choices: bare(calls.choices),
      banks: bare(calls.banks),
      managed: pages(calls.managed),
      add: plain(calls.add),
      edit: plain(calls.edit),
      delete: byId(calls.delete),
      foreseeRetirement: plain(calls.foreseeRetirement),
    },
    banks: {
      list: pages(bankCalls.list),
      reviewers: bare(bankCalls.reviewers),
      add: plain(bankCalls.add),
      edit: plain(bankCalls.edit),
      delete: byId(bankCalls.delete),
    },
    productCategories: {
      list: pages(productCategoryCalls.list),
      add: plain(productCategoryCalls.add),
      edit: plain(productCategoryCalls.edit),
      delete: byId(productCategoryCalls.delete),
    },
  };
}
