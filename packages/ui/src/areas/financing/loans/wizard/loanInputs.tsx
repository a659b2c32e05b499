import {
  MAX_LOAN_PROSE_LENGTH,
  type LoanFounder,
  type ProductBank,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { styled } from 'styled-components';
import { Checkbox } from '../../../../foundation/inputs/Checkbox.tsx';
import type { ControlProps } from '../../../../foundation/inputs/control.ts';
import { RadioGroup } from '../../../../foundation/inputs/RadioGroup.tsx';
import { TextArea } from '../../../../foundation/inputs/TextArea.tsx';
import { TextInput } from '../../../../foundation/inputs/TextInput.tsx';
import { Button } from '../../../../foundation/primitives/Button.tsx';
import { token } from '../../../../foundation/theme/tokens.ts';
import { EmptyListNotice } from '../../../../patterns/form/EmptyListNotice.tsx';

/** A product as the wizard offers it. */
export interface LoanProductChoice {
  id: string;
  productName: string;
  /** The banks that would be asked. */
  bankList?: readonly ProductBank[];
}

const Products = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 280px), 1fr));
  gap: 8px;
  > label {
    padding: 8px 12px;
    border: 1px solid ${token.border};
    border-radius: ${token.radius};
    &:has(:checked) {
      border-color: ${token.accent};
      background: ${token.accentSoft};
    }
  }
  small {
    display: block;
    color: ${token.textMuted};
    font-size: 12px;
  }
`;

export function ProductsInput({
  products,
  value,
  onValueChange,
  ...wiring
}: ControlProps<string[]> & { products: readonly LoanProductChoice[] }) {
  // A chosen product that is no longer offered stays in view, so that it can be unticked.
  const withdrawn = value
    .filter((id) => !products.some((product) => product.id === id))
    .map((id): LoanProductChoice => ({ id, productName: '已下架的产品（请取消勾选）' }));
  return (
    <Products
      id={wiring.id}
      role="group"
      aria-labelledby={wiring['aria-labelledby']}
      aria-describedby={wiring['aria-describedby']}
    >
      {[...products, ...withdrawn].map(({ id, productName, bankList }) => (
        <Checkbox
          key={id}
          value={value.includes(id)}
          onValueChange={(ticked) =>
            onValueChange(ticked ? [...value, id] : value.filter((other) => other !== id))
          }
        >
          <span>
            {productName}
            <small>{bankList?.map(({ bankName }) => bankName).join('、')}</small>
          </span>
        </Checkbox>
      ))}
      <EmptyListNotice list="products" of={products} />
    </Products>
  );
}

/** Keeps the text as typed, since the list that it reports has no separators. */
export function SchoolsInput({
  value,
  onValueChange,
  ...rest
}: ControlProps<LoanFounder['schools']> & { placeholder?: string }) {
  const [text, setText] = useState(() => value.map(({ schoolName }) => schoolName).join('，'));
  function change(typed: string) {
    setText(typed);
    const names = typed.split(/[,，、]/).map((name) => name.trim());
    onValueChange(names.filter(Boolean).map((schoolName) => ({ schoolName })));
  }
  return <TextInput {...rest} value={text} onValueChange={change} />;
}

const YES_NO = [
  { value: '1', label: '是' },
  { value: '2', label: '否' },
];

export const YesNoInput = ({ value, onValueChange, ...rest }: ControlProps<1 | 2>) => (
  <RadioGroup
    {...rest}
    options={YES_NO}
    value={String(value)}
    onValueChange={(code) => onValueChange(code === '1' ? 1 : 2)}
  />
);

const Prose = styled.div`
  position: relative;
  textarea {
    height: 72px;
  }
  > button {
    position: absolute;
    right: 0;
    bottom: calc(100% + 4px);
  }
`;

export const ProseInput = ({
  noneLabel,
  ...rest
}: ControlProps<string> & { noneLabel?: string }) => (
  <Prose>
    <TextArea {...rest} maxLength={MAX_LOAN_PROSE_LENGTH} />
    {noneLabel && rest.value === '' && (
      <Button variant="link" aria-label={noneLabel} onClick={() => rest.onValueChange('无')}>
        填“无”
      </Button>
    )}
  </Prose>
);
