import { companyCalls } from '@biopark/domain/internal';
import { methodsOver } from '../../../transport/methods.ts';
import type { CallOptions } from '../../../transport/options.ts';
import type { Transport } from '../../../transport/transport.ts';

export function companiesApi(transport: Transport) {
  const { plain, paged, download } = methodsOver(transport);
  return {
    /** Ids and names only, for pickers. */
    list: paged(companyCalls.list, (company) => company),
    register: paged(companyCalls.register, (company) => company),
    profile: (id: string, options?: CallOptions) =>
      transport.send(companyCalls.profile, { id }, options),
    export: download(companyCalls.export),
    add: plain(companyCalls.add),
    edit: plain(companyCalls.edit),
    previewMoveOut: plain(companyCalls.previewMoveOut),
    previewMoveBack: (id: string, options?: CallOptions) =>
      transport.send(companyCalls.previewMoveBack, { id }, options),
    moveOut: plain(companyCalls.moveOut),
    moveBack: (id: string, options?: CallOptions) =>
      transport.send(companyCalls.moveBack, { id }, options),
  };
}
