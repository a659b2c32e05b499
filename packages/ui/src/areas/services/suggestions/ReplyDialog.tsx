import {
  suggestionLimits,
  suggestionWording,
  type Suggestion,
  type SuggestionChannel,
  type SuggestionReply,
} from '@biopark/domain/internal';
import { suggestionReplyFormSchema } from '@biopark/domain/internal/schemas';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { submitted } from './submitted.ts';
import { suggestionColumns } from './suggestionColumns.tsx';

interface ReplyDialogProps {
  channel: SuggestionChannel;
  /** One that has a reply gets a follow-up. */
  suggestion: Suggestion;
  onSend(reply: SuggestionReply): Promise<unknown>;
  onClose(): void;
}

export function ReplyDialog({ channel, suggestion, onSend, onClose }: ReplyDialogProps) {
  const { name, verb, answer } = suggestionWording[channel];
  const first = suggestion.reply === null;
  const context = [
    { label: '主题', value: suggestion.theme },
    { label: '反馈内容', value: suggestion.suggestion },
    { label: '备注', value: suggestion.remark },
    { label: answer, value: suggestionColumns(channel).reply.cell(suggestion) },
  ];
  return (
    <FormDialog
      title={first ? verb + name : '补充说明'}
      successMessage={first ? `${verb}成功` : '补充成功'}
      schema={suggestionReplyFormSchema}
      initial={{ reply: '' }}
      onSubmit={({ reply }) => submitted(onSend({ id: suggestion.id, reply }))}
      onClose={onClose}
    >
      <Descriptions
        items={context.filter(({ value }) => value).map((item) => ({ ...item, wide: true }))}
      />
      <Field
        name="reply"
        label={first ? answer : '补充内容'}
        required
        input={TextArea}
        maxLength={suggestionLimits.reply}
        hint="提交人会收到通知。提交后不能修改，只能补充"
      />
    </FormDialog>
  );
}
