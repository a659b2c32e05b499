import {
  monthOfDay,
  parkDate,
  type NoticesIssued,
  type PaymentNoticeRequest,
} from '@biopark/domain/internal';
import { noticeFormSchema } from '@biopark/domain/internal/schemas';
import { useRef } from 'react';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import { CompanyField } from '../../../patterns/form/CompanyField.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

interface IssueNoticeDialogProps {
  /** @default this month */
  month: string | undefined;
  searchCompanies: SearchOptions;
  onIssue(request: PaymentNoticeRequest): Promise<NoticesIssued>;
  onClose(): void;
}

function describe({ issued, unreached }: NoticesIssued): string {
  if (issued === 0) return '该企业已有当月通知单，也没有新账单，未重复出具';
  return unreached.length > 0 ? '已出具。该企业没有可接收的账号，请下载 PDF 送达' : '已出具并发送';
}

export function IssueNoticeDialog(props: IssueNoticeDialogProps) {
  const thisMonth = monthOfDay(parkDate(useEnvironment().now()));
  const said = useRef('');
  return (
    <FormDialog
      title="出具通知单"
      successMessage={() => said.current}
      schema={noticeFormSchema}
      initial={{ company: null, month: props.month || thisMonth }}
      onSubmit={async ({ company, month }) => {
        said.current = describe(await props.onIssue({ month, companyId: company?.value ?? '' }));
      }}
      onClose={props.onClose}
    >
      <CompanyField search={props.searchCompanies} />
      <Field name="month" label="月份" required input={DateInput} precision="month" />
      <Muted>
        将推送该企业的各项费用和一个月内到期的租金，连同此前未缴的一并通知。当月已有通知单的，有新账单才会出具，原通知单作废。
      </Muted>
    </FormDialog>
  );
}
