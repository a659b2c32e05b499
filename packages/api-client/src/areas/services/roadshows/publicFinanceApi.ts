import { productCalls, roadshowCalls } from '@biopark/domain/internal';
import { recordMethodsOver } from '../../../transport/recordMethods.ts';
import type { Transport } from '../../../transport/transport.ts';

/** The products and roadshows that visitors may read. */
export function publicFinanceApi(transport: Transport) {
  const { bare, pages, byId } = recordMethodsOver(transport);
  return {
    products: bare(productCalls.publicList),
    roadshows: pages(roadshowCalls.publicList),
    roadshow: byId(roadshowCalls.publicDetail),
  };
}
