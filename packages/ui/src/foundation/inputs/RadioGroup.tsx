import type { Option } from '@biopark/domain/internal';
import { useId } from 'react';
import { styled } from 'styled-components';
import { token } from '../theme/tokens.ts';
import { Choice } from './Choice.ts';
import type { ControlProps } from './control.ts';

export interface RadioGroupProps extends ControlProps<string> {
  /** The choices, in order. */
  options: readonly Option[];
}

const Group = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 20px;
  min-height: ${token.controlHeight};
`;

export function RadioGroup({
  value,
  onValueChange,
  options,
  disabled,
  name: _name,
  ...rest
}: RadioGroupProps) {
  const group = useId();
  return (
    <Group role="radiogroup" {...rest}>
      {options.map((option) => (
        <Choice key={option.value}>
          <input
            type="radio"
            name={group}
            disabled={disabled}
            checked={option.value === value}
            onChange={() => onValueChange(option.value)}
          />
          {option.label}
        </Choice>
      ))}
    </Group>
  );
}
