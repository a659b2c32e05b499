import {
  demandFilesRule,
  demandKinds,
  demandParticularsOf,
  demandTypeLabel,
  formatInstant,
  type DemandDetail,
} from '@biopark/domain/internal';
import { useParkLists } from '../../../foundation/host/useParkLists.ts';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';
import { RecordDialog, type RecordDialogProps } from '../../../patterns/workflow/RecordDialog.tsx';
import { Timeline } from '../../../patterns/workflow/Timeline.tsx';
import { DemandStateTag } from './demandColumns.tsx';
import { DemandProgress } from './DemandProgress.tsx';

const KindAndType = ({ demand }: { demand: DemandDetail }) =>
  [demandKinds[demand.kind].label, demandTypeLabel(demand, useParkLists())]
    .filter(Boolean)
    .join(' / ');

const render = (demand: DemandDetail) => (
  <Stack>
    <Descriptions
      items={[
        { label: '企业名称', value: demand.companyName },
        {
          label: '需求类别',
          value: <KindAndType demand={demand} />,
        },
        { label: '办理状态', value: <DemandStateTag state={demand.state} /> },
        { label: '联系人', value: demand.contacts },
        { label: '联系电话', value: demand.tel },
        { label: '提交时间', value: formatInstant(demand.createTime) },
        ...demandParticularsOf(demand.kind).map(({ name, label }) => ({
          label,
          value: demand[name],
        })),
        ...(demand.assignee ? [{ label: '经办人', value: demand.assignee.name }] : []),
        { label: '服务需求', value: demand.serviceDemand, wide: true },
      ]}
    />
    {demand.files.length > 0 && (
      <Section title={demandFilesRule(demand.kind).label}>
        <UploadSlot value={demand.files} readOnly />
      </Section>
    )}
    {demand.steps.length > 0 && (
      <Section title="服务进度">
        <DemandProgress demand={demand} />
      </Section>
    )}
    <Section title="办理记录">
      <Timeline entries={demand.timeline} />
    </Section>
  </Stack>
);

export const DemandDialog = (props: Omit<RecordDialogProps<DemandDetail>, 'title' | 'render'>) => (
  <RecordDialog title="服务需求详情" render={render} {...props} />
);
