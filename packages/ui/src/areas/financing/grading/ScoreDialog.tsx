import {
  MAX_GRADING_NOTE_LENGTH,
  weightedScore,
  type NewScoreSheet,
  type Rubric,
  type ScoreSheet,
  type ScoringTaskDetail,
} from '@biopark/domain/internal';
import { newScoreSheetSchema } from '@biopark/domain/internal/schemas';
import { useWatch } from 'react-hook-form';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Muted, Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView } from '../../../foundation/primitives/StateView.tsx';
import { useLoad } from '../../../foundation/state/useLoad.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { ProjectFacts } from './ProjectFacts.tsx';
import { MarksTable } from './RoundScores.tsx';
import { bandsInWords } from './RubricTable.tsx';

interface ScoreDialogProps {
  load(signal: AbortSignal): Promise<ScoringTaskDetail>;
  onScore(sheet: NewScoreSheet): Promise<unknown>;
  onClose(): void;
}

const TITLE = '项目评分';
const marksSchema = newScoreSheetSchema.pick(['marks']);

function RunningTotal({ rubric }: { rubric: Rubric }) {
  const typed = { marks: useWatch({ name: 'marks' }) as unknown };
  return (
    <Alert>
      {marksSchema.isValidSync(typed) ? (
        <>
          加权总分 <b>{weightedScore(rubric.criteria, marksSchema.cast(typed).marks)}</b>
          ，提交后不能修改
        </>
      ) : (
        '填完各项后显示加权总分'
      )}
    </Alert>
  );
}

const HandedIn = ({ task, sheet }: { task: ScoringTaskDetail; sheet: ScoreSheet }) => (
  <Stack>
    <ProjectFacts project={task} />
    <Section title="我的评分">
      <MarksTable
        label="我的评分"
        rubric={task.rubric}
        seats={[{ expertId: 'me', expertName: '我', sheet }]}
      />
    </Section>
  </Stack>
);

/** The project's materials over the expert's own sheet. */
export function ScoreDialog({ load, onScore, onClose }: ScoreDialogProps) {
  const { data: task, error, reload } = useLoad('', load);
  if (!task || task.sheet)
    return (
      <Dialog title={TITLE} size="large" onClose={onClose}>
        {error ? (
          <FailureView error={error} onRetry={reload} />
        ) : task?.sheet ? (
          <HandedIn task={task} sheet={task.sheet} />
        ) : (
          <Skeleton lines={8} />
        )}
      </Dialog>
    );

  const { id, round, rubric } = task;
  return (
    <FormDialog<NewScoreSheet>
      title={TITLE}
      size="large"
      submitLabel="提交评分"
      successMessage="评分已提交"
      schema={newScoreSheetSchema}
      initial={{ id, round, marks: rubric.criteria.map(() => ''), comment: '' }}
      onSubmit={onScore}
      onClose={onClose}
    >
      <ProjectFacts project={task} />
      <Section title="评分表">
        <Muted>每项 0 至 100 分，可有一位小数。{bandsInWords(rubric)}</Muted>
      </Section>
      {rubric.criteria.map(({ name, weight, guide }, index) => (
        <Field
          key={name}
          name={`marks.${index}`}
          label={`${name}（${weight}%）`}
          hint={guide}
          required
          half
          format="decimal"
          suffix="分"
        />
      ))}
      <RunningTotal rubric={rubric} />
      <Field
        name="comment"
        label="评审意见"
        input={TextArea}
        maxLength={MAX_GRADING_NOTE_LENGTH}
        placeholder="仅组织评审的园区人员可见"
      />
    </FormDialog>
  );
}
