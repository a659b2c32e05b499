import {
  billFamilies,
  groupDigits,
  type BillFamily,
  type BillingLine,
} from '@biopark/domain/internal';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView } from '../../../foundation/primitives/StateView.tsx';
import { useLoad } from '../../../foundation/state/useLoad.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PagedRows, PathLink, type LinkTo } from './monthlyParts.tsx';

interface LinesDialogProps {
  family: BillFamily;
  load(signal: AbortSignal): Promise<{ lines: BillingLine[] }>;
  linkTo: LinkTo | undefined;
  onClose(): void;
}

/** One family's pending bills. */
export function LinesDialog({ family, load, linkTo, onClose }: LinesDialogProps) {
  const { data, error, reload } = useLoad(family, load);
  const { label, itemLabel } = billFamilies[family];
  const columns: Column<BillingLine>[] = [
    { id: 'companyName', header: '企业名称', kind: 'prose', cell: (line) => line.companyName },
    { id: 'item', header: itemLabel, cell: ({ item }) => item },
    {
      id: 'period',
      header: family === 'meetingRoom' ? '使用时间' : '账期',
      cell: ({ period }) => period,
    },
    { id: 'basis', header: '依据', kind: 'prose', cell: ({ basis }) => basis },
    {
      id: 'amount',
      header: '金额（元）',
      kind: 'number',
      cell: (line) => groupDigits(line.amount),
    },
    {
      id: 'last',
      header: '上月（元）',
      kind: 'number',
      cell: ({ lastAmount }) => lastAmount && groupDigits(lastAmount),
    },
    {
      id: 'source',
      header: '来源',
      cell: ({ billId, companyId }) =>
        billId ? (
          <PathLink linkTo={linkTo} path={`/bill/${family}?companyId=${companyId}&id=${billId}`}>
            未推送账单
          </PathLink>
        ) : (
          '自动计算'
        ),
    },
  ];
  return (
    <Dialog title={`待出账的${label}`} size="wide" onClose={onClose}>
      {error ? (
        <FailureView error={error} onRetry={reload} />
      ) : data ? (
        <PagedRows label="待出账明细" columns={columns} rows={data.lines} />
      ) : (
        <Skeleton />
      )}
    </Dialog>
  );
}
