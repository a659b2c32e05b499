import {
  LOAN_FIXED_FIELDS,
  loanFields,
  loanFormOf,
  loanPages,
  MAX_LOAN_PROSE_LENGTH,
  parkDate,
  type LoanDecision,
  type LoanDetail,
  type LoanFieldName,
  type LoanForm,
  type LoanSupplement,
} from '@biopark/domain/internal';
import { checkLoanForm, loanSchemas } from '@biopark/domain/internal/schemas';
import { useMemo, useRef, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { RadioGroup } from '../../../../foundation/inputs/RadioGroup.tsx';
import { Select } from '../../../../foundation/inputs/Select.tsx';
import { TextArea } from '../../../../foundation/inputs/TextArea.tsx';
import { useStable } from '../../../../foundation/state/useStable.ts';
import type { UploadFile } from '../../../../foundation/theme/environment.ts';
import { UploadSlot } from '../../../../patterns/files/UploadSlot.tsx';
import { Field } from '../../../../patterns/form/Field.tsx';
import { FieldFrame } from '../../../../patterns/form/FieldFrame.tsx';
import { FormDialog } from '../../../../patterns/form/FormDialog.tsx';
import { Opinions } from '../Opinions.tsx';
import { FieldsInput } from '../wizard/FieldsInput.tsx';
import { useThisYear } from '../wizard/useThisYear.ts';
import { FieldSupplies } from '../wizard/ValueInput.tsx';

interface SupplementDialogProps {
  loan: LoanDetail;
  upload: UploadFile;
  onSupplement(supplement: LoanSupplement & Partial<LoanForm>): Promise<unknown>;
  onClose(): void;
}

const changeable = loanPages.flatMap(({ title, fields }) =>
  fields
    .filter(({ name }) => !LOAN_FIXED_FIELDS.includes(name))
    .map(({ name, label }) => ({ value: name, label: `${title} / ${label}` })),
);

const nameOf = ({ bankName, productName }: LoanDecision) => `${bankName}（${productName}）`;

function Requests({ waiting }: { waiting: LoanDecision[] }) {
  const { control } = useFormContext();
  const chosenId: unknown = useWatch({ control, name: 'decisionId' });
  const chosen = waiting.find(({ id }) => id === chosenId);
  return (
    <>
      {waiting.length > 1 && (
        <Field
          name="decisionId"
          label="答复银行"
          required
          input={RadioGroup}
          options={waiting.map((decision) => ({ value: decision.id, label: nameOf(decision) }))}
        />
      )}
      {chosen && <Opinions title={`${nameOf(chosen)}的要求`} lines={chosen.bankAddDataRemark} />}
    </>
  );
}

/** Answers one bank. Any field of the form can be opened, with the input that the wizard has for it. */
export function SupplementDialog({ loan, upload, onSupplement, onClose }: SupplementDialogProps) {
  const thisYear = useThisYear();
  const stableUpload = useStable(upload);
  const supplies = useMemo(() => ({ upload: stableUpload }), [stableUpload]);
  const [opened, setOpened] = useState<LoanFieldName[]>([]);
  const fields = useMemo(
    () => opened.flatMap((name) => loanFields.filter((field) => field.name === name)),
    [opened],
  );
  const open = (names: string[]) =>
    setOpened([...new Set([...opened, ...(names as LoanFieldName[])])]);
  const inputs = useRef<HTMLDivElement>(null);
  function choose(name: string) {
    const field = loanFields.find((one) => one.name === name);
    if (!field) return;
    open(field.kind === 'group' && field.countedBy ? [field.countedBy, name] : [name]);
    requestAnimationFrame(() => inputs.current?.scrollIntoView({ block: 'end' }));
  }
  const waiting = loan.productList
    .flatMap(({ bankList }) => bankList)
    .filter(({ actions }) => actions.includes('supplement'));

  return (
    <FormDialog
      title="补充资料"
      size="large"
      submitLabel="提交"
      successMessage="提交成功"
      schema={loanSchemas.supplementForm}
      initial={{
        ...loanFormOf(loan, thisYear),
        decisionId: waiting[0]?.id,
        checkRemark: '',
        files: [],
      }}
      onSubmit={async ({ decisionId, checkRemark, files, ...typed }) => {
        const { form, problems } = checkLoanForm(
          loanFormOf(typed, thisYear),
          thisYear,
          Number(parkDate(loan.createTime).slice(0, 4)),
        );
        if (problems.length > 0) {
          // A change can make another field wrong, such as a count that now needs its patents.
          open(problems.map(({ path }) => path.split('.')[0] ?? ''));
          const fieldErrors = Object.fromEntries(
            problems.map(({ path, message }) => [path, message]),
          );
          throw Object.assign(new Error(problems[0]?.message), { fieldErrors });
        }
        const decision = waiting.find(({ id }) => id === decisionId);
        await onSupplement({
          ...Object.fromEntries(opened.map((name) => [name, form[name]])),
          baseId: loan.baseId,
          productIds: decision ? [decision.productId] : [],
          bankId: decision?.bankId,
          checkRemark,
          fileIds: files.map(({ id }) => id),
        });
      }}
      onClose={onClose}
    >
      <Requests waiting={waiting} />
      <Field
        name="checkRemark"
        label="补充说明"
        required
        input={TextArea}
        maxLength={MAX_LOAN_PROSE_LENGTH}
      />
      <Field
        name="files"
        label="补充材料"
        hint="说明和材料不会给其他银行"
        input={UploadSlot}
        upload={upload}
      />
      <FieldFrame label="修改申请表" hint="已有结论的银行仍以其审批时的资料为准">
        {(wiring) => (
          <Select
            {...wiring}
            emptyLabel="选择要修改的项目，可多次选择"
            options={changeable.filter(({ value }) => !opened.includes(value))}
            value=""
            onValueChange={choose}
          />
        )}
      </FieldFrame>
      {fields.length > 0 && (
        <div ref={inputs}>
          <FieldSupplies.Provider value={supplies}>
            <FieldsInput fields={fields} />
          </FieldSupplies.Provider>
        </div>
      )}
    </FormDialog>
  );
}
