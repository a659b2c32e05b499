import {
  MAX_RISK_NOTE_LENGTH,
  type RiskAcknowledgement,
  type RiskAlert,
  type RiskKind,
  type RiskRule,
  type RiskRuleFields,
} from '@biopark/domain/internal';
import { riskAcknowledgementSchema, riskRuleSchema } from '@biopark/domain/internal/schemas';
import { useWatch } from 'react-hook-form';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { TextInput } from '../../../foundation/inputs/TextInput.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { kindOptions, levelOptions } from './riskParts.tsx';

interface AcknowledgeDialogProps {
  alert: RiskAlert;
  onSubmit(acknowledgement: RiskAcknowledgement): Promise<unknown>;
  onClose(): void;
}

export const AcknowledgeDialog = ({ alert, onSubmit, onClose }: AcknowledgeDialogProps) => (
  <FormDialog
    title="确认预警"
    successMessage="确认成功"
    schema={riskAcknowledgementSchema}
    initial={{ id: alert.id, dueDate: alert.dueDate, note: '' }}
    onSubmit={onSubmit}
    onClose={onClose}
  >
    <Alert tone="warning">
      {alert.companyName}：{alert.summary}
    </Alert>
    <Field
      name="note"
      label="处理说明"
      required
      input={TextArea}
      maxLength={MAX_RISK_NOTE_LENGTH}
      hint="确认后不再计入待办；有新的逾期时会再次提醒"
    />
  </FormDialog>
);

function Thresholds() {
  const kind = useWatch<{ kind: RiskKind }>({ name: 'kind' });
  const shared = { required: true, half: true, input: TextInput };
  return (
    <>
      <Field
        {...shared}
        name="days"
        label={kind === 'contracts' ? '距到期不超过' : '逾期达到'}
        format="digits"
        suffix="天"
      />
      {kind === 'arrears' && (
        <Field {...shared} name="minAmount" label="欠费金额达到" format="decimal" suffix="元" />
      )}
      {kind === 'hazards' && (
        <Field {...shared} name="minCount" label="隐患数量达到" format="digits" suffix="项" />
      )}
    </>
  );
}

interface RuleDialogProps {
  edited: RiskRule | undefined;
  onSubmit(rule: RiskRuleFields): Promise<unknown>;
  onClose(): void;
}

export const RuleDialog = ({ edited, onSubmit, onClose }: RuleDialogProps) => (
  <FormDialog
    title={edited ? '编辑规则' : '添加规则'}
    successMessage={edited ? '修改成功' : '添加成功'}
    schema={riskRuleSchema}
    initial={{
      kind: edited?.kind ?? 'arrears',
      level: edited?.level ?? 'ordinary',
      days: String(edited?.days ?? ''),
      minAmount: edited?.minAmount ?? '',
      minCount: String(edited?.minCount ?? 1),
    }}
    onSubmit={onSubmit}
    onClose={onClose}
  >
    <Field
      name="kind"
      label="类型"
      required
      input={RadioGroup}
      options={kindOptions}
      disabled={edited !== undefined}
    />
    <Thresholds />
    <Field name="level" label="级别" required input={RadioGroup} options={levelOptions} />
  </FormDialog>
);
