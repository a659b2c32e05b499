import { formatInstant, type Rubric } from '@biopark/domain/internal';
import { Muted, Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { RecordDialog, type RecordDialogProps } from '../../../patterns/workflow/RecordDialog.tsx';
import { bandsInWords, RubricTable } from './RubricTable.tsx';

const render = (versions: Rubric[]) => (
  <Stack>
    {versions.map((rubric, index) => (
      <Section key={rubric.id} title={`第${rubric.version}版${index === 0 ? '（现行）' : ''}`}>
        <Stack>
          <RubricTable rubric={rubric} label={`第${rubric.version}版的评分指标`} />
          <Muted>
            {bandsInWords(rubric)}。{rubric.publishedBy}于 {formatInstant(rubric.publishedAt)} 发布
          </Muted>
        </Stack>
      </Section>
    ))}
  </Stack>
);

export const VersionsDialog = (props: Omit<RecordDialogProps<Rubric[]>, 'render' | 'actions'>) => (
  <RecordDialog render={render} actions={() => null} {...props} />
);
