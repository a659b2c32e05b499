import { groupDigits, parkDate, type CompanyMoveOut, type CompanyProfile } from '@biopark/domain';
import { companyMoveOutSchema } from '@biopark/domain/schemas';
import { Field } from '../form/Field.tsx';
import { FormDialog } from '../form/FormDialog.tsx';
import { DateInput } from '../inputs/DateInput.tsx';
import { TextArea } from '../inputs/TextArea.tsx';
import { Alert } from '../primitives/Alert.tsx';
import { Descriptions } from '../primitives/Descriptions.tsx';
import { useEnvironment } from '../theme/environment.ts';
import { roomList } from './companyFacts.tsx';

interface MoveOutDialogProps {
  company: CompanyProfile;
  onMoveOut(moveOut: CompanyMoveOut): Promise<unknown>;
  onClose(): void;
}

export function MoveOutDialog({ company, onMoveOut, onClose }: MoveOutDialogProps) {
  const today = parkDate(useEnvironment().now());
  const { debt } = company;
  return (
    <FormDialog
      title="办理迁出"
      successMessage="已办理迁出"
      submitLabel="确认迁出"
      closeQuestion={null}
      schema={companyMoveOutSchema}
      initial={{ id: company.id, date: today, note: '' }}
      onSubmit={onMoveOut}
      onClose={onClose}
    >
      <Descriptions
        items={[
          { label: '企业名称', value: company.name, wide: true },
          { label: '将收回的房间', value: roomList(company), wide: true },
        ]}
      />
      {debt &&
        (debt.bills > 0 ? (
          <Alert tone="warning">
            还有 {debt.bills} 张账单未缴清，合计 {groupDigits(debt.amount)} 元。迁出后欠费仍会保留。
          </Alert>
        ) : (
          <Alert tone="success">没有未缴清的账单</Alert>
        ))}
      <Field name="date" label="迁出日期" required input={DateInput} max={today} />
      <Field name="note" label="备注" input={TextArea} maxLength={200} />
    </FormDialog>
  );
}
