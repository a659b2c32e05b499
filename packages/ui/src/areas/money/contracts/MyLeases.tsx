import {
  briefRooms,
  formatPeriod,
  groupDigits,
  rentCycleLabels,
  type LeaseSettlement,
  type TenantLease,
} from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { Card, Muted, Spread, Stack, TightStack } from '../../../foundation/primitives/layout.ts';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView, StateView } from '../../../foundation/primitives/StateView.tsx';
import { token } from '../../../foundation/theme/tokens.ts';
import { SettlementSummary } from '../leaseSettlements/SettlementSummary.tsx';
import { describeRooms, pricingItems, statusTag, termOf } from './contractParts.tsx';
import { LeaseStages } from './LeaseStages.tsx';
import { SignedCopies } from './SignedCopies.tsx';

export interface MyLeasesProps {
  /** The company's leases, such as `api.contracts.mine` gives. @default still loading */
  leases?: readonly TenantLease[];
  /** What the load threw. It shows while there are no `leases`. @default none */
  error?: unknown;
  /** Loads again after a failure. @default no 重试 */
  onRetry?(): void;
  /** The leases' settlement sheets, such as `api.leaseSettlements.mine` gives. @default none */
  settlements?: readonly LeaseSettlement[];
  /** Fetches a sheet's PDF. @default no 下载结算单 */
  onDownloadSettlement?(id: string): Promise<File>;
}

const Lease = styled(Card)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
  max-width: 880px;
  overflow-wrap: anywhere;

  h2 {
    margin: 0;
    font-size: 16px;
    font-weight: 600;
  }

  summary {
    padding: 4px 0;
    font-weight: 600;
    cursor: pointer;
  }
`;

const Schedule = styled.table`
  width: 100%;
  border-collapse: collapse;

  th,
  td {
    padding: 8px 0;
    border-bottom: 1px solid ${token.border};
    text-align: left;
    white-space: nowrap;

    &:last-child {
      text-align: right;
    }
  }

  th {
    color: ${token.textMuted};
    font-size: 13px;
    font-weight: 400;
  }
`;

function LeaseCard({
  lease,
  settlements,
  onDownloadSettlement,
}: { lease: TenantLease } & MyLeasesProps) {
  const settlement = settlements?.find(({ contractId }) => contractId === lease.id);
  const { rooms, files, schedule, areaSize, terminatedOn, contractStatusKey: status } = lease;
  const [only] = rooms;
  const premises =
    only && rooms.length === 1
      ? [only.building, only.number]
      : [lease.buildingName, briefRooms(lease.roomNumber)];
  return (
    <Lease as="article" aria-label={`合同 ${lease.contractNo}`}>
      <div>
        <Spread>
          <h2>{premises.filter(Boolean).join(' ')}</h2>
          {statusTag(lease)}
        </Spread>
        <Muted>
          合同 {lease.contractNo}
          {lease.signDate && `，${lease.signDate} 签订`}
        </Muted>
      </div>
      <Figures
        label="租金与面积"
        items={[
          { label: '合同金额', value: groupDigits(lease.contractAmount), unit: '元' },
          ...(areaSize ? [{ label: '面积', value: groupDigits(areaSize), unit: '㎡' }] : []),
        ]}
      />
      <Descriptions
        items={[
          { label: '合同期限', value: termOf(lease) },
          ...(terminatedOn ? [{ label: '终止日期', value: terminatedOn }] : []),
          ...pricingItems(lease),
          { label: '付款周期', value: rentCycleLabels[lease.cycleMonths] },
          ...(rooms.length > 1
            ? [{ label: '租赁房间', value: describeRooms(rooms), wide: true }]
            : []),
        ]}
      />
      {settlement && (
        <SettlementSummary settlement={settlement} onDownload={onDownloadSettlement} />
      )}
      {files.length > 0 && <SignedCopies files={files} />}
      {lease.stages && (
        <details open>
          <summary>条款变更</summary>
          <LeaseStages label={`${lease.contractNo} 条款变更`} stages={lease.stages} />
        </details>
      )}
      {schedule.length > 0 && (
        <details open={status === 'active' || status === 'upcoming'}>
          <summary>租金计划（共 {schedule.length} 期）</summary>
          <TightStack>
            <Schedule aria-label={`${lease.contractNo} 租金计划`}>
              <thead>
                <tr>
                  <th scope="col">期数</th>
                  <th scope="col">账期</th>
                  <th scope="col">租金（元）</th>
                </tr>
              </thead>
              <tbody>
                {schedule.map((instalment) => (
                  <tr key={instalment.number}>
                    <td>{instalment.number}</td>
                    <td>{formatPeriod(instalment)}</td>
                    <td>{groupDigits(instalment.amount)}</td>
                  </tr>
                ))}
              </tbody>
            </Schedule>
            <Muted>每期租金于账期首日缴纳，实际金额以账单为准。</Muted>
          </TightStack>
        </details>
      )}
    </Lease>
  );
}

/** A company's own leases, as cards that suit a phone. */
export function MyLeases({ leases, error, onRetry, ...ofSettlements }: MyLeasesProps) {
  if (!leases)
    return (
      <Card>
        {error ? <FailureView error={error} onRetry={onRetry} /> : <Skeleton lines={4} />}
      </Card>
    );
  if (leases.length === 0)
    return (
      <Card>
        <StateView state="empty" description="园区审核通过租赁合同后，会显示在这里" />
      </Card>
    );
  return (
    <Stack>
      {leases.map((lease) => (
        <LeaseCard key={lease.id} lease={lease} {...ofSettlements} />
      ))}
    </Stack>
  );
}
