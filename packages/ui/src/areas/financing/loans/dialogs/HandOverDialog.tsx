import type { LoanPerson } from '@biopark/domain/internal';
import { loanSchemas } from '@biopark/domain/internal/schemas';
import { Select } from '../../../../foundation/inputs/Select.tsx';
import { FailureView } from '../../../../foundation/primitives/StateView.tsx';
import { useLoad } from '../../../../foundation/state/useLoad.ts';
import { Field } from '../../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../../patterns/form/FormDialog.tsx';

interface HandOverDialogProps {
  load(signal: AbortSignal): Promise<LoanPerson[]>;
  onHandOver(userId: string): Promise<unknown>;
  onClose(): void;
}

export function HandOverDialog({ load, onHandOver, onClose }: HandOverDialogProps) {
  const { data, error, reload } = useLoad('', load);
  return (
    <FormDialog
      title="转交申请"
      size="small"
      successMessage="转交成功"
      closeQuestion={null}
      schema={loanSchemas.transferForm}
      initial={{ userId: '' }}
      onSubmit={({ userId }) => onHandOver(userId)}
      onClose={onClose}
    >
      {error ? (
        <FailureView error={error} onRetry={reload} />
      ) : (
        <Field
          name="userId"
          label="新的经办人"
          required
          hint={
            data?.length === 0
              ? '本企业没有其他管理员或财务人员'
              : '转交后由对方填写、补充和撤回，您仍可查看'
          }
          input={Select}
          emptyLabel="请选择"
          options={data?.map(({ id, realname }) => ({ value: id, label: realname })) ?? []}
        />
      )}
    </FormDialog>
  );
}
