import {
  addDays,
  MAX_VISIT_NOTE_LENGTH,
  parkDate,
  VISIT_METHODS,
  type NewVisitNote,
  type Option,
  type VisitFollowUp,
  type VisitNote,
  type VisitNoteDetail,
} from '@biopark/domain/internal';
import { visitFollowUpSchema, visitNoteFormSchema } from '@biopark/domain/internal/schemas';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { optionsOf, Select } from '../../../foundation/inputs/Select.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import { CompanyField } from '../../../patterns/form/CompanyField.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { textsOf } from '../../../patterns/form/textsOf.ts';
import { RecordDialog, type RecordDialogProps } from '../../../patterns/workflow/RecordDialog.tsx';
import { Timeline } from '../../../patterns/workflow/Timeline.tsx';
import { followUpTag } from './visitNoteParts.tsx';

interface VisitNoteDialogProps {
  /** Absent for a new one. */
  note?: VisitNote;
  company: Option | null;
  searchCompanies: SearchOptions;
  onSave(note: NewVisitNote): Promise<unknown>;
  onClose(): void;
}

export function VisitNoteDialog({
  note,
  company,
  searchCompanies,
  onSave,
  onClose,
}: VisitNoteDialogProps) {
  const today = parkDate(useEnvironment().now());
  return (
    <FormDialog
      title={note ? '编辑走访记录' : '记录走访'}
      successMessage={note ? '修改成功' : '新增成功'}
      schema={visitNoteFormSchema}
      initial={{
        ...textsOf(note, 'interviewee', 'content', 'followUpOn'),
        company: note ? { value: note.companyId, label: note.companyName } : company,
        visitDate: note?.visitDate ?? today,
        method: note?.method ?? VISIT_METHODS[0],
      }}
      onSubmit={({ company: chosen, ...fields }) =>
        onSave({ ...fields, companyId: chosen?.value ?? '' })
      }
      onClose={onClose}
    >
      <CompanyField search={note ? undefined : searchCompanies} />
      <Field name="visitDate" label="走访日期" required half input={DateInput} max={today} />
      <Field
        name="method"
        label="走访方式"
        required
        half
        input={Select}
        options={optionsOf(VISIT_METHODS)}
      />
      <Field
        name="content"
        label="走访内容"
        required
        input={TextArea}
        maxLength={MAX_VISIT_NOTE_LENGTH}
        placeholder="企业看不到走访记录"
      />
      <Field name="interviewee" label="受访人" half />
      <Field name="followUpOn" label="跟进日期" half input={DateInput} hint="到期后出现在工作台" />
    </FormDialog>
  );
}

interface FollowUpDialogProps {
  note: VisitNote;
  onFollowUp(followUp: VisitFollowUp): Promise<unknown>;
  onClose(): void;
}

export function FollowUpDialog({ note, onFollowUp, onClose }: FollowUpDialogProps) {
  const tomorrow = addDays(parkDate(useEnvironment().now()), 1);
  return (
    <FormDialog<VisitFollowUp>
      title="跟进走访"
      successMessage="已记录跟进"
      schema={visitFollowUpSchema}
      initial={{ id: note.id, version: note.version, result: '', nextOn: '' }}
      onSubmit={onFollowUp}
      onClose={onClose}
    >
      <Descriptions
        items={[
          { label: `${note.companyName} · ${note.visitDate}`, value: note.content, wide: true },
        ]}
      />
      <Field
        name="result"
        label="跟进结果"
        required
        input={TextArea}
        maxLength={MAX_VISIT_NOTE_LENGTH}
      />
      <Field
        name="nextOn"
        label="下次跟进日期"
        half
        input={DateInput}
        min={tomorrow}
        hint="不填则跟进结束"
      />
    </FormDialog>
  );
}

const render = (note: VisitNoteDetail) => (
  <Stack>
    <Descriptions
      items={[
        { label: '企业名称', value: note.companyName },
        { label: '走访日期', value: `${note.visitDate} ${note.method}` },
        { label: '走访人', value: note.authorName },
        { label: '受访人', value: note.interviewee },
        { label: '跟进日期', value: note.followUpOn },
        { label: '跟进状态', value: followUpTag(note) },
        { label: '走访内容', value: note.content, wide: true },
      ]}
    />
    <Section title="跟进记录">
      <Timeline entries={note.timeline} />
    </Section>
  </Stack>
);

export const VisitDetailDialog = (
  props: Omit<RecordDialogProps<VisitNoteDetail>, 'title' | 'render'>,
) => <RecordDialog title="走访详情" render={render} {...props} />;
