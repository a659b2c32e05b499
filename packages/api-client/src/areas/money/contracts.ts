import {
  contractBillCalls,
  contractCalls,
  payeeAccountCalls,
  type Contract,
  type ContractBillChoice,
  type ContractDetail,
  type Decision,
  type WireContract,
} from '@biopark/domain/internal';
import { outcomeOf } from '../../patterns/decisions.ts';
import { methodsFor, withRows } from '../../patterns/methodsFor.ts';
import type { CallOptions } from '../../transport/options.ts';
import type { Transport } from '../../transport/transport.ts';

const fromWire = <Shown extends Contract>({ contractId, ...fields }: WireContract<Shown>) => ({
  ...fields,
  id: contractId,
});

export function contractsArea(transport: Transport) {
  const { audit, ...contracts } = methodsFor(transport, contractCalls);
  const { noticeCheck, noticePdf, exportCheck, zip, ...bills } = methodsFor(
    transport,
    contractBillCalls,
  );
  return {
    contracts: {
      ...contracts,
      list: withRows(transport, contracts.list, (row): Contract => fromWire(row)),
      detail: async (id: string, options?: CallOptions): Promise<ContractDetail> =>
        fromWire<ContractDetail>(await contracts.detail(id, options)),
      /** Approval raises the contract's rent bills. */
      decide: (id: string, decision: Decision, options?: CallOptions) =>
        audit(outcomeOf(id, decision), options),
      /** Warns of characters that these bills' notices cannot print. */
      checkNotices: noticeCheck,
      /** A rent bill's notice. A tenant may fetch those of the bills that it sees. */
      noticePdf: (billId: string, options?: CallOptions) => noticePdf({ id: billId }, options),
    },
    contractBills: {
      ...bills,
      bills: (contractNo: string, options?: CallOptions) => bills.bills({ contractNo }, options),
      /** Counts the notices, and warns of characters that they cannot print. */
      checkZip: exportCheck,
      /** Checks that the notices can be issued, then fetches them. */
      async noticeZip(choice: ContractBillChoice, options?: CallOptions): Promise<File> {
        await exportCheck(choice, options);
        return zip(
          { contractNos: choice.contractNos.join(), billPeriod: choice.periodKeys.join() },
          options,
        );
      },
    },
    payeeAccounts: methodsFor(transport, payeeAccountCalls),
  };
}
