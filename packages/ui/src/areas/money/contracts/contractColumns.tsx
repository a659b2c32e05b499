import { briefRooms, groupDigits, rentCycleLabels, type Contract } from '@biopark/domain/internal';
import { TwoLines } from '../../../foundation/primitives/TwoLines.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { auditTag, statusTag, termOf } from './contractParts.tsx';

/** In characters. The detail names all. */
const ROOMS_IN_A_CELL = 14;

function sequelOf({ pendingChangeId, renewalNo, endsSoon }: Contract): string | undefined {
  if (pendingChangeId) return '变更待审核';
  if (renewalNo) return '已办续租';
  return endsSoon ? '即将到期' : undefined;
}

export const contractColumns: Column<Contract>[] = [
  { id: 'contractNo', header: '合同编号', cell: (row) => row.contractNo },
  { id: 'tenantName', header: '企业名称', kind: 'prose', cell: (row) => row.tenantName },
  {
    id: 'term',
    sortBy: 'startDate',
    header: '合同期限',
    cell: (row) => (
      <TwoLines
        first={termOf(row)}
        second={[
          row.signDate && `${row.signDate} 签订`,
          row.terminatedOn && `${row.terminatedOn} 终止`,
        ]
          .filter(Boolean)
          .at(-1)}
      />
    ),
  },
  {
    id: 'premises',
    sortBy: 'roomNumber',
    header: '房间与面积',
    cell: (row) => (
      <TwoLines
        first={
          briefRooms(row.roomNumber, ROOMS_IN_A_CELL) +
          (row.areaSize ? ` · ${groupDigits(row.areaSize)}㎡` : '')
        }
        second={[row.portfolioName, row.buildingName].filter(Boolean).join(' ')}
      />
    ),
  },

  {
    id: 'contractAmount',
    header: '合同金额（元）',
    kind: 'number',
    cell: (row) => (
      <TwoLines first={groupDigits(row.contractAmount)} second={rentCycleLabels[row.cycleMonths]} />
    ),
  },
  {
    id: 'contractStatus',
    header: '合同状态',
    cell: (row) => <TwoLines first={statusTag(row)} second={sequelOf(row)} />,
  },
  { id: 'auditStatus', sortBy: 'auditStatusKey', header: '审核状态', cell: auditTag },
];
