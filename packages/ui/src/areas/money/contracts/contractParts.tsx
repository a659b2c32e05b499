import {
  contractAuditLabels,
  contractDictionaries,
  contractStatusLabels,
  describeUnitPrice,
  formatPeriod,
  groupDigits,
  leaseRoomName,
  type Contract,
  type ContractInstalment,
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

export const instalmentRemarks: Record<ContractInstalment['state'], string | null> = {
  planned: null,
  billed: '已出账',
  free: '免租，不出账',
  missing: '缺少账单',
  beforeBilling: '出账起始日之前，不出账',
  afterTermination: '合同终止之后',
};

type Pricing = Pick<Contract, 'unitPrice' | 'freeMonths' | 'yearlyRise' | 'deposit'>;

/** For `Descriptions`: those of the terms that a lease has. */
export const pricingItems = ({ unitPrice, freeMonths, yearlyRise, deposit }: Pricing) =>
  Object.entries({
    租金单价: unitPrice && describeUnitPrice(unitPrice),
    免租期: freeMonths && `${freeMonths} 个月`,
    年递增: Number(yearlyRise) > 0 && `${yearlyRise}%`,
    押金: deposit && `${groupDigits(deposit)} 元`,
  }).flatMap(([label, value]) => (value ? { label, value } : []));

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
