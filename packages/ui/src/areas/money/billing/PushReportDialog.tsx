import type { CompanyPush, PushOutcome } from '@biopark/domain/internal';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { useWording } from '../../../foundation/theme/wording.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';

const columns: Column<CompanyPush & { id: string }>[] = [
  { id: 'company', header: '企业名称', kind: 'prose', cell: (row) => row.companyName },
  { id: 'sent', header: '已推送（张）', kind: 'number', cell: (row) => row.sent },
  { id: 'recipients', header: '接收人数', kind: 'number', cell: (row) => row.recipients },
  { id: 'skipped', header: '已跳过（张）', kind: 'number', cell: (row) => row.skipped },
  { id: 'reasons', header: '跳过原因', kind: 'prose', cell: (row) => row.reasons.join('；') },
];

const skipColumns: Column<PushOutcome['skipped'][number]>[] = [
  { id: 'label', header: '记录', kind: 'prose', cell: (row) => row.label },
  { id: 'reason', header: '原因', kind: 'prose', cell: (row) => row.reason },
];

/** What a push did for each company, those with skipped bills first. */
export function PushReportDialog({ outcome, onClose }: { outcome: PushOutcome; onClose(): void }) {
  const say = useWording();
  const { done, skipped, companies } = outcome;
  // A host that reports no companies gives its reasons bill by bill.
  const listed = companies.length === 0 && skipped.length > 0;
  const missing = skipped.length - companies.reduce((count, company) => count + company.skipped, 0);

  return (
    <Dialog
      title="推送结果"
      size="large"
      footer={<Button onClick={onClose}>知道了</Button>}
      onClose={onClose}
    >
      <Stack>
        <Alert tone={skipped.length > 0 ? 'warning' : 'success'}>
          {say('已推送 {done} 张，跳过 {skipped} 张', {
            done: done.length,
            skipped: skipped.length,
          })}
          {missing > 0 && !listed && say('，其中 {count} 张已不存在', { count: missing })}
        </Alert>
        {listed && <PlainTable label="跳过原因" columns={skipColumns} rows={skipped} />}
        {companies.length > 0 && (
          <PlainTable
            label="各企业的推送结果"
            columns={columns}
            rows={companies
              .map((company) => ({ ...company, id: company.companyId }))
              .sort((a, b) => b.reasons.length - a.reasons.length)}
          />
        )}
      </Stack>
    </Dialog>
  );
}
