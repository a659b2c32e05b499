import { groupDigits, type PitchDetail } from '@biopark/domain/internal';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';
import { RecordDialog, type RecordDialogProps } from '../../../patterns/workflow/RecordDialog.tsx';
import { Timeline } from '../../../patterns/workflow/Timeline.tsx';
import { PitchStateTag } from './pitchTable.tsx';

export const PitchView = ({ pitch }: { pitch: PitchDetail; onClose?(): void }) => (
  <Stack>
    {pitch.state === 'rejected' && <Alert tone="danger">驳回原因：{pitch.rejectionReasons}</Alert>}
    {pitch.state === 'lapsed' && <Alert tone="neutral">失效原因：{pitch.rejectionReasons}</Alert>}
    <Descriptions
      items={[
        { label: '项目名称', value: pitch.projectName },
        { label: '企业名称', value: pitch.companyName },
        { label: '状态', value: <PitchStateTag state={pitch.state} /> },
        { label: '融资轮次', value: pitch.round },
        { label: '拟融资金额', value: `${groupDigits(pitch.amount)} 万元` },
        { label: '路演人', value: `${pitch.speaker} ${pitch.tel}` },
        { label: '路演场次', value: pitch.roadshowTitle },
        { label: '日期与地点', value: `${pitch.eventDate}\n${pitch.roadshow.location}` },
        { label: '已入选项目', value: `${pitch.roadshow.pitchNum} / ${pitch.roadshow.pitchLimit}` },
        { label: '项目简介', value: pitch.introduction, wide: true },
      ]}
    />
    <Section title="商业计划书">
      <UploadSlot value={pitch.files} readOnly />
    </Section>
    <Section title="办理记录">
      <Timeline entries={pitch.timeline} />
    </Section>
  </Stack>
);

export const PitchDialog = (props: Omit<RecordDialogProps<PitchDetail>, 'title' | 'render'>) => (
  <RecordDialog title="路演申请详情" render={(pitch) => <PitchView pitch={pitch} />} {...props} />
);
