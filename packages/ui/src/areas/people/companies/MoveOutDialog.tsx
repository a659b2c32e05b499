import { groupDigits, parkDate, type CompanyProfile } from '@biopark/domain/internal';
import { companyMoveOutSchema } from '@biopark/domain/internal/schemas';
import { useWatch } from 'react-hook-form';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView } from '../../../foundation/primitives/StateView.tsx';
import { useLoad } from '../../../foundation/state/useLoad.ts';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { ConsequenceList } from '../../../patterns/workflow/ConsequenceList.tsx';
import { roomList } from './companyFacts.tsx';
import type { CompanyManagement } from './useCompanyChanges.tsx';

interface MoveOutDialogProps extends Pick<CompanyManagement, 'previewMoveOut' | 'onMoveOut'> {
  company: CompanyProfile;
  onClose(): void;
}

interface PreviewProps {
  id: string;
  min: string;
  max: string;
  load: NonNullable<CompanyManagement['previewMoveOut']>;
}

/** Asked again for each date, since a lease's last bill depends on it. */
function Preview({ id, min, max, load }: PreviewProps) {
  const date: string = useWatch({ name: 'date' });
  const usable = date >= min && date <= max;
  const { data, loading, error, reload } = useLoad(date, async (signal) =>
    usable ? load({ id, date }, { signal }) : [],
  );
  return (
    <Section title="随迁出一并处理">
      {!usable ? (
        <Muted>
          请选择 {min} 至 {max} 之间的迁出日期
        </Muted>
      ) : error ? (
        <FailureView error={error} onRetry={reload} />
      ) : loading || !data ? (
        <Skeleton lines={3} />
      ) : data.length > 0 ? (
        <ConsequenceList consequences={data} />
      ) : (
        <Muted>没有需要处理的合同、通行申请、预约或发布的内容</Muted>
      )}
    </Section>
  );
}

export function MoveOutDialog({ company, previewMoveOut, onMoveOut, onClose }: MoveOutDialogProps) {
  const dates = { min: parkDate(company.createTime), max: parkDate(useEnvironment().now()) };
  const { id, debt, notDue } = company;
  const later = notDue?.bills
    ? `另有 ${notDue.bills} 张账单待缴但未逾期，合计 ${groupDigits(notDue.amount)} 元。`
    : '';
  return (
    <FormDialog
      title="办理迁出"
      size="large"
      successMessage="已办理迁出"
      submitLabel="确认迁出"
      closeQuestion={null}
      schema={companyMoveOutSchema}
      initial={{ id, date: dates.max, note: '' }}
      onSubmit={onMoveOut}
      onClose={onClose}
    >
      <Descriptions
        items={[
          { label: '企业名称', value: company.name },
          { label: '将收回的房间', value: roomList(company) },
        ]}
      />
      {debt &&
        (debt.bills > 0 ? (
          <Alert tone="warning">
            还有 {debt.bills} 张账单未缴清且已逾期，合计 {groupDigits(debt.amount)} 元。{later}
            迁出后欠费仍会保留。
          </Alert>
        ) : (
          <Alert tone={later ? 'info' : 'success'}>没有逾期的账单。{later}</Alert>
        ))}
      <Field
        name="date"
        label="迁出日期"
        required
        half
        input={DateInput}
        hint="迁出后，其用户只能查看记录和缴清账单"
        {...dates}
      />
      <Field name="note" label="备注" half input={TextArea} maxLength={200} />
      {previewMoveOut && <Preview id={id} load={previewMoveOut} {...dates} />}
    </FormDialog>
  );
}
