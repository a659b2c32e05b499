import {
  formatInstant,
  type GradedApplicationDetail,
  type GradingState,
} from '@biopark/domain/internal';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { StepTrack } from '../../../foundation/primitives/StepTrack.tsx';
import { RecordDialog, type RecordDialogProps } from '../../../patterns/workflow/RecordDialog.tsx';
import { Timeline } from '../../../patterns/workflow/Timeline.tsx';
import { GradingStateTag, resultInWords } from './gradingColumns.tsx';
import { ProjectFacts } from './ProjectFacts.tsx';
import { RoundScores } from './RoundScores.tsx';

const STAGES = ['提交材料', '材料审核', '专家评分', '确认评定'].map((name) => ({ name }));

/** How many stages lie behind an application that is under way. */
const stagesDone: Partial<Record<GradingState, number>> = {
  returned: 0,
  submitted: 1,
  checked: 2,
  scoring: 2,
  scored: 3,
};

function render(application: GradedApplicationDetail) {
  const { state, note, rounds } = application;
  const done = stagesDone[state];
  const outcome = [resultInWords(application), note].filter(Boolean).join('。');
  return (
    <Stack>
      {done !== undefined && <StepTrack label="评审进度" steps={STAGES} done={done} active />}
      {outcome && (
        <Alert tone={state === 'graded' || state === 'admitted' ? 'info' : 'warning'}>
          {outcome}
        </Alert>
      )}
      <ProjectFacts
        project={application}
        more={[
          { label: '状态', value: <GradingStateTag state={state} /> },
          { label: '联系人', value: `${application.contacts} ${application.tel}` },
          { label: '提交时间', value: formatInstant(application.createTime) },
        ]}
      />
      {rounds.map((round) => (
        <Section
          key={round.round}
          title={`第${round.round}轮评分${round.round < application.round ? '（已重置）' : ''}`}
        >
          <RoundScores round={round} />
        </Section>
      ))}
      <Section title="办理记录">
        <Timeline entries={application.timeline} />
      </Section>
    </Stack>
  );
}

export const GradingDialog = (
  props: Omit<RecordDialogProps<GradedApplicationDetail>, 'render'>,
) => <RecordDialog render={render} {...props} />;
