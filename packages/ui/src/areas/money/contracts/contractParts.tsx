import {
  contractAuditLabels,
  contractDictionaries,
  contractStatusLabels,
  formatPeriod,
  groupDigits,
  leaseRoomName,
  type Contract,
  type ContractQuery,
  type ContractStatusKey,
  type LeaseRoom,
  type Money,
  type ReviewState,
} from '@biopark/domain/internal';
import { Inline } from '../../../foundation/primitives/layout.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import type { Tone } from '../../../foundation/theme/mixins.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import { ReviewStateTag } from '../../../patterns/workflow/ReviewStateTag.tsx';

const statusTones: Record<ContractStatusKey, Tone> = {
  upcoming: 'info',
  active: 'success',
  expired: 'neutral',
  terminated: 'warning',
};

type Statuses = Pick<Contract, 'contractStatusKey' | 'auditStatusKey'>;

export const statusTag = ({ contractStatusKey: key }: Pick<Statuses, 'contractStatusKey'>) => (
  <Tag tone={statusTones[key]}>{contractStatusLabels[key]}</Tag>
);

export const auditTag = ({ auditStatusKey }: Statuses) => (
  <ReviewStateTag state={Number(auditStatusKey) as ReviewState} labels={contractAuditLabels} />
);

export const statusTags = (contract: Statuses) => (
  <Inline>
    {statusTag(contract)}
    {auditTag(contract)}
  </Inline>
);

export const amountUnlessZero = (amount: Money = '0'): string | null =>
  Number(amount) > 0 ? groupDigits(amount) : null;

export const termOf = ({ startDate, endDate }: Pick<Contract, 'startDate' | 'endDate'>): string =>
  formatPeriod({ start: startDate, end: endDate });

export const describeRooms = (rooms: readonly LeaseRoom[]): string =>
  rooms
    .map(
      (room) => leaseRoomName(room) + (room.areaSize ? `（${groupDigits(room.areaSize)} ㎡）` : ''),
    )
    .join('、');

export const contractLabel = (contract: Pick<Contract, 'contractNo' | 'tenantName'>): string =>
  `${contract.contractNo} ${contract.tenantName}`;

/** `monthsLabel` says what the months are compared with. */
export const contractFilters = (monthsLabel: string): FilterField<ContractQuery>[] => [
  { kind: 'text', name: 'companyName', label: '企业名称', clears: 'companyId' },
  { kind: 'text', name: 'contractNo', label: '合同编号' },
  { kind: 'monthRange', name: 'startM', endName: 'endM', label: monthsLabel },
  {
    kind: 'select',
    name: 'contractStatusKey',
    label: '合同状态',
    options: contractDictionaries.contractStatus,
  },
  {
    kind: 'select',
    name: 'auditStatusKey',
    label: '审核状态',
    options: contractDictionaries.contractAuditStatus,
  },
];
