import type { ContractFilters } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import { exportFile } from '../../../platform/imports/sheetFiles.ts';
import { liveBills } from '../billing/billQueries.ts';
import { contractNosMatching } from './contractBillQueries.ts';
import { contractsInTerm, toWireContract } from './contractQueries.ts';
import { contractCells, contractColumns } from './contractSheet.ts';
import { sumsOf } from './rentBills.ts';

export async function exportContracts(context: Context, filters: ContractFilters) {
  const bills = await liveBills(context.db, 'rent')
    .select(['contractNo', 'companyId', 'cost', 'adjusted', 'paid', 'billType'])
    .where('contractNo', 'in', contractNosMatching(context, filters))
    .execute();
  const records = await contractsInTerm(context, filters).execute();
  const byContract = new Map(records.map(({ contractNo }) => [contractNo, [] as typeof bills]));
  for (const bill of bills) byContract.get(bill.contractNo ?? '')?.push(bill);

  return exportFile(context, {
    title: '合同',
    columns: {
      ...(await contractColumns(context)),
      contractStatus: exportColumn('合同状态'),
      auditStatus: exportColumn('审核状态'),
      terminatedOn: exportColumn('提前终止于', 'date'),
      billed: exportColumn('应收金额', 'amount'),
      paid: exportColumn('已收金额', 'amount'),
      outstanding: exportColumn('未收金额', 'amount'),
      refundable: exportColumn('待退金额', 'amount'),
      adjusted: exportColumn('调整净额', 'amount'),
      depositHeld: exportColumn('在押金额', 'amount'),
      depositOwed: exportColumn('押金待缴', 'amount'),
    },
    records,
    toCells(row) {
      const { contractStatus, auditStatus, terminatedOn } = toWireContract(row);
      const own = byContract
        .get(row.contractNo)
        ?.filter((bill) => bill.companyId === row.companyId);
      return {
        ...contractCells(row),
        contractStatus,
        auditStatus,
        terminatedOn,
        adjusted: null,
        depositHeld: null,
        depositOwed: null,
        ...sumsOf(own ?? []),
      };
    },
    totalled: [
      'contractAmount',
      'billed',
      'paid',
      'outstanding',
      'refundable',
      'adjusted',
      'depositHeld',
      'depositOwed',
    ],
  });
}
