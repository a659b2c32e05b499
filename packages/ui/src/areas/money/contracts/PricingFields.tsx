import { RENT_CYCLES, rentCycleLabels } from '@biopark/domain/internal';
import { useWatch } from 'react-hook-form';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { Select } from '../../../foundation/inputs/Select.tsx';
import { Field } from '../../../patterns/form/Field.tsx';

const cycles = RENT_CYCLES.map((cycle) => ({ value: `${cycle}`, label: rentCycleLabels[cycle] }));

const pricings = [
  { value: 'total', label: '按总额' },
  { value: 'terms', label: '按单价' },
];

/** What a contract's form says of rent and deposit. Approval `fixed` all of it. */
export function PricingFields({ fixed }: { fixed: boolean }) {
  const pricing = useWatch<{ pricing: string }>({ name: 'pricing' });
  const look = { half: true, disabled: fixed };
  const figure = { ...look, format: 'decimal' } as const;
  return (
    <>
      <Field name="pricing" label="计价方式" input={RadioGroup} options={pricings} {...look} />
      <Field name="cycle" label="付款周期" required input={Select} options={cycles} {...look} />
      {pricing === 'terms' ? (
        <>
          <Field
            key="unitPrice"
            name="unitPrice"
            label="租金单价"
            required
            suffix="元/㎡/月"
            {...figure}
          />
          <Field name="freeMonths" label="免租期" suffix="个月" hint="自开始日期起算" {...look} />
          <Field name="yearlyRise" label="年递增" suffix="%" hint="每满一年递增一次" {...figure} />
        </>
      ) : (
        <Field
          key="contractAmount"
          name="contractAmount"
          label="合同金额"
          required
          suffix="元"
          hint="整个合同期的租金总额，按月均摊到各期"
          {...figure}
        />
      )}
      <Field
        name="deposit"
        label="押金"
        suffix="元"
        hint="通过审核后生成押金账单，起租日缴纳"
        {...figure}
      />
    </>
  );
}
