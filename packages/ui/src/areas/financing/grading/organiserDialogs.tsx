import {
  gradingStateLabels,
  programmeOfLine,
  type GradingNote,
  type GradingPanel,
  type GradingReset,
  type GradingVerdict,
  type Option,
} from '@biopark/domain/internal';
import {
  gradingNoteSchemas,
  gradingPanelSchema,
  gradingVerdictSchema,
} from '@biopark/domain/internal/schemas';
import { CheckboxRows } from '../../../foundation/inputs/CheckboxRows.tsx';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { EmptyListNotice } from '../../../patterns/form/EmptyListNotice.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { RoundScores } from './RoundScores.tsx';
import { NoteField, type StepDialogProps } from './stepDialog.tsx';

const SEEN_BY_APPLICANT = '申请人会看到这段说明';

export const SendBackDialog = ({
  application,
  subject,
  ...dialog
}: StepDialogProps<GradingNote>) => (
  <FormDialog<GradingNote>
    title="退回补充"
    successMessage="已退回申请人"
    closeQuestion={null}
    schema={gradingNoteSchemas.sendBack}
    initial={{ id: application.id, note: '' }}
    {...dialog}
  >
    <Muted>{subject}</Muted>
    <NoteField label="需补充的内容" required placeholder={SEEN_BY_APPLICANT} />
  </FormDialog>
);

export function PanelDialog({
  application: { id, version, round, rounds },
  subject,
  experts,
  ...dialog
}: StepDialogProps<GradingPanel> & { experts: Option[] }) {
  const seats = rounds.find((one) => one.round === round)?.seats ?? [];
  const seated = (scored: boolean) =>
    seats
      .filter(({ sheet }) => Boolean(sheet) === scored)
      .map(({ expertId, expertName }) => ({ id: expertId, name: expertName, disabled: scored }));
  const free = experts
    .filter(({ value }) => seats.every(({ expertId }) => expertId !== value))
    .map(({ value, label }) => ({ id: value, name: label }));
  const groups = [
    { id: 'scored', name: '已评分', children: seated(true) },
    { id: 'awaited', name: '待评分', children: seated(false) },
    { id: 'free', name: '可选', children: free },
  ].filter(({ children }) => children.length > 0);
  return (
    <FormDialog<GradingPanel>
      title="分配专家"
      successMessage="分配成功"
      closeQuestion={null}
      schema={gradingPanelSchema}
      initial={{ id, version, expertIds: seats.map(({ expertId }) => expertId) }}
      {...dialog}
    >
      <Muted>{subject}</Muted>
      <EmptyListNotice list="experts" of={groups} />
      <Field
        name="expertIds"
        label="评审专家"
        required
        hint="各位专家独立评分，互不可见。已评分的专家不能移除"
        input={CheckboxRows}
        groups={groups}
      />
    </FormDialog>
  );
}

const outcomes = (['admitted', 'refused'] as const).map((value) => ({
  value,
  label: gradingStateLabels[value],
}));

export function VerdictDialog({
  application: {
    id,
    version,
    line,
    rounds: [round],
  },
  subject,
  ...dialog
}: StepDialogProps<GradingVerdict>) {
  const programme = programmeOfLine(line);
  return (
    <FormDialog<GradingVerdict>
      title="确认评定"
      size="large"
      successMessage="评定已确认"
      closeQuestion={null}
      schema={gradingVerdictSchema(programme)}
      initial={{ id, version, outcome: '', note: '' }}
      {...dialog}
    >
      <Muted>{subject}</Muted>
      {round && <RoundScores round={round} />}
      {programme === 'incubation' && (
        <Field name="outcome" label="评审结论" required input={RadioGroup} options={outcomes} />
      )}
      <NoteField label="结论说明" placeholder="申请人会看到得分、等级和这段说明" />
    </FormDialog>
  );
}

export const ResetDialog = ({
  application: { id, version, grade },
  subject,
  ...dialog
}: StepDialogProps<GradingReset>) => (
  <FormDialog<GradingReset>
    title="重置评分"
    successMessage="已重置，专家将重新评分"
    closeQuestion={null}
    schema={gradingNoteSchemas.reset}
    initial={{ id, version, note: '' }}
    {...dialog}
  >
    <Muted>{subject}</Muted>
    <Alert tone="warning">
      {grade && '已确认的评定将被撤销。'}本轮评分只留作记录，专家按现行评分规则重新评分。
    </Alert>
    <NoteField label="重置原因" required placeholder={grade ? SEEN_BY_APPLICANT : '仅园区可见'} />
  </FormDialog>
);
