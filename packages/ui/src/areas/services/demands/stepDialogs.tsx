import {
  demandKinds,
  finishedStepCount,
  MAX_DEMAND_NOTE_LENGTH,
  MAX_SERVICE_STEPS,
  type Demand,
  type DemandAssignment,
  type FinishedServiceStep,
  type Option,
  type ServiceProcess,
  type ServiceProcessEdit,
} from '@biopark/domain/internal';
import {
  demandAssignmentSchema,
  finishedServiceStepSchema,
  serviceProcessSchema,
} from '@biopark/domain/internal/schemas';
import type { ControlProps } from '../../../foundation/inputs/control.ts';
import { Select } from '../../../foundation/inputs/Select.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { FailureView } from '../../../foundation/primitives/StateView.tsx';
import { useLoad } from '../../../foundation/state/useLoad.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { DemandProgress } from './DemandProgress.tsx';

interface StepDialogProps<Input> {
  demand: Demand;
  subject: string;
  onSubmit(input: Input): Promise<unknown>;
  onClose(): void;
}

export function AssignDialog({
  demand,
  subject,
  loadHandlers,
  ...dialog
}: StepDialogProps<DemandAssignment> & {
  loadHandlers(options: { signal: AbortSignal }): Promise<Option[]>;
}) {
  const handlers = useLoad('', (signal) => loadHandlers({ signal }));
  const { assignee } = demand;
  const options = [...(handlers.data ?? [])];
  if (assignee && !options.some(({ value }) => value === assignee.id))
    options.push({
      value: assignee.id,
      label: handlers.data ? `${assignee.name}（已不能办理）` : assignee.name,
    });
  return (
    <FormDialog<DemandAssignment>
      title="指派经办人"
      size="small"
      successMessage="指派成功"
      closeQuestion={null}
      schema={demandAssignmentSchema}
      initial={{ id: demand.id, version: demand.version, assigneeId: assignee?.id ?? '' }}
      {...dialog}
    >
      <Muted>{subject}</Muted>
      {handlers.error ? (
        <FailureView error={handlers.error} onRetry={handlers.reload} />
      ) : (
        <Field
          name="assigneeId"
          label="经办人"
          required
          hint="经办人和企业都会收到站内消息"
          input={Select}
          options={options}
          emptyLabel="请选择"
        />
      )}
    </FormDialog>
  );
}

export function FinishStepDialog({
  demand,
  subject,
  ...dialog
}: StepDialogProps<FinishedServiceStep>) {
  const position = finishedStepCount(demand);
  return (
    <FormDialog<FinishedServiceStep>
      title={`完成环节：${demand.steps[position]?.name}`}
      size="large"
      successMessage="进度已更新"
      closeQuestion={null}
      schema={finishedServiceStepSchema}
      initial={{ id: demand.id, position, note: '' }}
      {...dialog}
    >
      <Muted>{subject}</Muted>
      <DemandProgress demand={demand} />
      <Field
        name="note"
        label="进展说明"
        input={TextArea}
        maxLength={MAX_DEMAND_NOTE_LENGTH}
        placeholder="企业会看到这段说明"
      />
    </FormDialog>
  );
}

const LinesInput = ({ value, onValueChange, ...rest }: ControlProps<string[]>) => (
  <TextArea
    {...rest}
    value={value.join('\n')}
    onValueChange={(text) => onValueChange(text.split('\n'))}
  />
);

interface ProcessDialogProps {
  process: ServiceProcess;
  onEdit(process: ServiceProcessEdit): Promise<unknown>;
  onClose(): void;
}

export const ProcessDialog = ({ process, onEdit, onClose }: ProcessDialogProps) => (
  <FormDialog<ServiceProcessEdit>
    title={`设置${demandKinds[process.id].label}的环节`}
    successMessage="保存成功"
    schema={serviceProcessSchema}
    initial={{ kind: process.id, steps: process.steps, version: process.version }}
    onSubmit={onEdit}
    onClose={onClose}
  >
    <Field
      name="steps"
      label="服务环节"
      hint={`按先后顺序每行一个，最多${MAX_SERVICE_STEPS}个。已受理的需求仍按原来的环节办理`}
      input={LinesInput}
    />
  </FormDialog>
);
