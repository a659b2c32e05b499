import {
  groupDigits,
  loanAmountAsked,
  loanTermInYears,
  offerDepartures,
  parseDecimal,
  productRateText,
  type Loan,
} from '@biopark/domain/internal';
import { useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { Checkbox } from '../../../../foundation/inputs/Checkbox.tsx';
import { Field } from '../../../../patterns/form/Field.tsx';

const numberIn = (text: string) => Number(parseDecimal(text).value);

/** An offer on the form's `productId`, with a confirmation for whatever looks like a slip. */
export function OfferFields({ loan }: { loan: Loan }) {
  const { setValue, formState } = useFormContext();
  const [productId, amount = '', rate = '', term = ''] = useWatch({
    name: ['productId', 'creditAmount', 'interestRate', 'term'],
  }) as string[];
  const asked = loanAmountAsked(loan);
  const limits = loan.productList.find(({ id }) => id === productId)?.limits;
  const typed = { amount: numberIn(amount), rate: numberIn(rate), months: numberIn(term) };
  const departures = limits ? offerDepartures(limits, typed).join('；') : '';
  // A confirmation holds only for the figures that it was given on.
  useEffect(() => setValue('beyondTerms', false), [departures, setValue]);

  const request = `${groupDigits(asked)} 万元`;
  return (
    <>
      <Field
        name="creditAmount"
        label="授信金额"
        required
        format="decimal"
        suffix="万元"
        hint={`企业申请 ${request}`}
      />
      {typed.amount > Number(asked) && (
        <Field name="overRequest" label="超出申请金额" required input={Checkbox}>
          确认授信金额高于企业申请的 {request}
        </Field>
      )}
      <Field
        name="interestRate"
        label="年利率"
        required
        half
        format="decimal"
        suffix="%"
        hint={limits && `产品为 ${productRateText(limits)}%`}
      />
      <Field
        name="term"
        label="授信期限"
        required
        half
        format="digits"
        suffix="个月"
        hint={Number.isInteger(typed.months) && `即 ${loanTermInYears(typed.months)} 年`}
      />
      {(departures || formState.errors.beyondTerms) && (
        <Field name="beyondTerms" label="超出产品范围" required input={Checkbox}>
          {departures && `${departures}，`}确认无误
        </Field>
      )}
    </>
  );
}
