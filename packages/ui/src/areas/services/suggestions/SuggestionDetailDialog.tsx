import {
  suggestionWording,
  type SuggestionChannel,
  type SuggestionDetail,
} from '@biopark/domain/internal';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { RecordDialog } from '../../../patterns/workflow/RecordDialog.tsx';
import { Timeline } from '../../../patterns/workflow/Timeline.tsx';
import { suggestionColumns } from './suggestionColumns.tsx';

interface SuggestionDetailDialogProps {
  channel: SuggestionChannel;
  load(signal: AbortSignal): Promise<SuggestionDetail>;
  onClose(): void;
}

export function SuggestionDetailDialog({ channel, load, onClose }: SuggestionDetailDialogProps) {
  const { author, tel, time, state, category } = suggestionColumns(channel);
  const facts = [author, tel, time, state, ...(channel === 'service' ? [category] : [])];

  const render = (detail: SuggestionDetail) => (
    <Stack>
      <Descriptions
        items={[
          { label: '主题', value: detail.theme, wide: true },
          { label: '反馈内容', value: detail.suggestion, wide: true },
          { label: '备注', value: detail.remark, wide: true },
          { label: '企业名称', value: detail.companyName },
          ...facts.map(({ header, cell }) => ({ label: header, value: cell(detail) })),
        ]}
      />
      <Section title="办理记录">
        <Timeline entries={detail.timeline} />
      </Section>
    </Stack>
  );

  return (
    <RecordDialog
      title={`${suggestionWording[channel].name}详情`}
      load={load}
      render={render}
      actions={() => null}
      onClose={onClose}
    />
  );
}
