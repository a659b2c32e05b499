import {
  contractBillCalls,
  contractCalls,
  payeeAccountCalls,
  type Contract,
  type ContractBill,
  type ContractBillChoice,
  type ContractDetail,
  type Decision,
  type WireContract,
} from '@biopark/domain/internal';
import { methodsOver } from '../../../transport/methods.ts';
import type { CallOptions } from '../../../transport/options.ts';
import type { Transport } from '../../../transport/transport.ts';

const fromWire = <Shown extends Contract>({ contractId, ...fields }: WireContract<Shown>) => ({
  ...fields,
  id: contractId,
});

const asItIs = <Row>(row: Row) => row;

export function contractsApi(transport: Transport) {
  const { plain, paged, batch, importer, download, template } = methodsOver(transport);
  return {
    dictionary: plain(contractCalls.dictionary),
    list: paged(contractCalls.list, (row): Contract => fromWire(row)),
    detail: async (id: string, options?: CallOptions): Promise<ContractDetail> =>
      fromWire<ContractDetail>(await transport.send(contractCalls.detail, { id }, options)),
    add: plain(contractCalls.add),
    edit: plain(contractCalls.edit),
    /** Approval raises the contract's rent bills. */
    decide(id: string, decision: Decision, options?: CallOptions): Promise<null> {
      const opinion = decision.state === -1 && { auditOpinion: decision.reason };
      const audit = { id, auditState: decision.state, ...opinion };
      return transport.send(contractCalls.audit, audit, options);
    },
    terminate: plain(contractCalls.terminate),
    previewTermination: plain(contractCalls.previewTermination),
    correctTermination: plain(contractCalls.correctTermination),
    withdrawTermination: plain(contractCalls.withdrawTermination),
    /** Raises the instalments that have no rent bill. */
    raiseBills: plain(contractCalls.raiseBills),
    /** Warns of characters that these bills' notices cannot print. */
    checkNotices: plain(contractBillCalls.noticeCheck),
    delete: batch(contractCalls.delete),
    import: importer(contractCalls.import),
    export: download(contractCalls.export),
    template: template(contractCalls.template),
    /** A rent bill's notice. A tenant may fetch those of the bills that it sees. */
    noticePdf: (billId: string, options?: CallOptions): Promise<File> =>
      transport.download(contractBillCalls.noticePdf, { id: billId }, options),
  };
}

export function contractBillsApi(transport: Transport) {
  const { plain, paged, batch, download } = methodsOver(transport);
  return {
    list: paged(contractBillCalls.list, asItIs),
    bills: (contractNo: string, options?: CallOptions): Promise<ContractBill[]> =>
      transport.send(contractBillCalls.bills, { contractNo }, options),
    push: plain(contractBillCalls.push),
    /** Deletes the unpaid bills of contracts. `bills.rent.restore` takes the outcome's ids. */
    delete: batch(contractBillCalls.delete),
    export: download(contractBillCalls.export),
    /** Counts the notices, and warns of characters that they cannot print. */
    checkZip: plain(contractBillCalls.exportCheck),
    /** Checks that the notices can be issued, then fetches them. */
    async noticeZip(choice: ContractBillChoice, options?: CallOptions): Promise<File> {
      await transport.send(contractBillCalls.exportCheck, choice, options);
      const query = {
        contractNos: choice.contractNos.join(),
        billPeriod: choice.periodKeys.join(),
      };
      return transport.download(contractBillCalls.zip, query, options);
    },
  };
}

export function payeeAccountsApi(transport: Transport) {
  const { plain, bare, paged, batch } = methodsOver(transport);
  return {
    all: bare(payeeAccountCalls.all),
    list: paged(payeeAccountCalls.list, asItIs),
    add: plain(payeeAccountCalls.add),
    edit: plain(payeeAccountCalls.edit),
    delete: batch(payeeAccountCalls.delete),
    ofContract: plain(payeeAccountCalls.ofContract),
    assign: plain(payeeAccountCalls.assign),
  };
}
