import {
  billPeriodKeyLabels,
  groupDigits,
  type BillPeriodKey,
  type ContractBillGroup,
} from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { TwoLines } from '../../../foundation/primitives/TwoLines.tsx';
import type { Column, Selectable } from '../../../patterns/list/listTypes.ts';
import { amountUnlessZero, auditTag, contractLabel, statusTag, termOf } from './contractParts.tsx';

const owedColumn = (key: BillPeriodKey): Column<ContractBillGroup> => ({
  id: `period${key}`,
  header: `${billPeriodKeyLabels[key]}（元）`,
  kind: 'number',
  cell: ({ periods: { [key]: sum } }) =>
    sum.count > 0 ? (
      <TwoLines first={groupDigits(sum.outstanding)} second={`${sum.count} 期`} />
    ) : null,
});

export const contractBillColumns: Column<ContractBillGroup>[] = [
  {
    id: 'contractNo',
    header: '合同',
    cell: (row) => <TwoLines first={row.contractNo} second={termOf(row)} />,
  },
  { id: 'tenantName', header: '企业名称', kind: 'prose', cell: (row) => row.tenantName },
  {
    id: 'status',
    header: '状态',
    cell: (row) => (
      <TwoLines
        first={row.auditStatusKey === '1' ? statusTag(row) : auditTag(row)}
        second={
          Number(row.refundable) > 0
            ? `待退 ${amountUnlessZero(row.refundable)}`
            : `已结清 ${row.periods[40].count} 期`
        }
      />
    ),
  },
  owedColumn(20),
  owedColumn(10),
  owedColumn(30),
  {
    id: 'accountNo',
    header: '收款账户',
    cell: ({ accountNo }) =>
      accountNo ? (
        <span title={accountNo}>尾号 {accountNo.slice(-4)}</span>
      ) : (
        <Tag tone="warning">未设置</Tag>
      ),
  },
];

export const pushableContracts: Selectable<ContractBillGroup> = {
  labelOf: contractLabel,
  whyNot({ canPush, auditStatusKey }) {
    if (canPush) return null;
    return auditStatusKey === '1' ? '账单均已结清' : '合同未通过审核';
  },
};
