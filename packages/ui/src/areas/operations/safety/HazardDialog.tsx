import {
  formatInstant,
  isImageName,
  type HazardDetail,
  type StoredFile,
} from '@biopark/domain/internal';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Inline, Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { Thumbnail } from '../../../patterns/files/Thumbnail.tsx';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';
import { RecordDialog, type RecordDialogProps } from '../../../patterns/workflow/RecordDialog.tsx';
import { Timeline } from '../../../patterns/workflow/Timeline.tsx';
import { deadlineOf, HazardStateTag } from './hazardParts.tsx';

/** Photos side by side, to compare before and after at a glance; other files below them. */
function evidence(files: StoredFile[]) {
  const photos = files.filter(({ name }) => isImageName(name));
  const others = files.filter((file) => !photos.includes(file));
  return files.length === 0 ? null : (
    <Stack>
      {photos.length > 0 && (
        <Inline>
          {photos.map((file) => (
            <Thumbnail key={file.id} file={file} />
          ))}
        </Inline>
      )}
      {others.length > 0 && <UploadSlot readOnly value={others} />}
    </Stack>
  );
}

const render = ({ proof, ...hazard }: HazardDetail) => (
  <Stack>
    {hazard.returnReason && <Alert tone="warning">整改被退回：{hazard.returnReason}</Alert>}
    <Descriptions
      items={[
        { label: '隐患问题', value: hazard.dangerDesc, wide: true },
        { label: '隐患类型', value: hazard.dangerType },
        { label: '整改期限', value: deadlineOf(hazard) },
        { label: '整改状态', value: <HazardStateTag state={hazard.state} /> },
        { label: '企业名称', value: hazard.companyName },
        { label: '检查日期', value: hazard.checkTime },
        {
          label: '联系人',
          value: [hazard.contactName, hazard.contactTel].filter(Boolean).join(' '),
        },
        ...[
          { label: '整改建议', value: hazard.advice },
          { label: '整改措施', value: hazard.howToDo },
          { label: '备注', value: hazard.remarks },
        ].filter(({ value }) => value),
        { label: '现场照片', value: evidence(hazard.img), wide: true },
      ]}
    />
    {proof && (
      <Section title="整改证明">
        <Descriptions
          items={[
            { label: `整改说明（${formatInstant(proof.at)}）`, value: proof.note, wide: true },
            { label: '照片或文件', value: evidence(proof.files), wide: true },
          ]}
        />
      </Section>
    )}
    <Section title="处理记录">
      <Timeline entries={hazard.timeline} />
    </Section>
  </Stack>
);

export const HazardDialog = (props: Omit<RecordDialogProps<HazardDetail>, 'title' | 'render'>) => (
  <RecordDialog title="隐患详情" render={render} {...props} />
);
