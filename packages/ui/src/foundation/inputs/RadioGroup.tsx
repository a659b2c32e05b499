import type { Option } from '@biopark/domain/internal';
import { forwardRef, useId } from 'react';
import { styled } from 'styled-components';
import type { RootProps } from '../host/rootProps.ts';
import { useGroup } from '../host/useGroup.ts';
import { ScopedDiv } from '../theme/scope.tsx';
import { token } from '../theme/tokens.ts';
import { useWording } from '../theme/wording.tsx';
import { Choice } from './Choice.ts';
import type { ControlProps } from './control.ts';

export interface RadioGroupProps extends RootProps, ControlProps<string> {
  /** The choices, in order. */
  options: readonly Option[];
}

const Group = styled(ScopedDiv)`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 20px;
  min-height: ${token.controlHeight};
`;

export const RadioGroup = forwardRef<HTMLDivElement, RadioGroupProps>(function RadioGroup(
  { value, onValueChange, options, disabled, name: _name, onBlur, ...rest },
  ref,
) {
  const say = useWording();
  const asOne = useGroup(ref, onBlur, ':checked');
  const group = useId();
  return (
    <Group role="radiogroup" {...rest} {...asOne} aria-label={say(rest['aria-label'])}>
      {options.map((option) => (
        <Choice key={option.value}>
          <input
            type="radio"
            name={group}
            disabled={disabled}
            checked={option.value === value}
            onChange={() => onValueChange(option.value)}
          />
          {say(option.label)}
        </Choice>
      ))}
    </Group>
  );
});
