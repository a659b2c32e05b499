import type { Option } from '@biopark/domain/internal';
import { ChevronDown } from 'lucide-react';
import { forwardRef, type KeyboardEvent } from 'react';
import { styled } from 'styled-components';
import { rootOf, withoutRoot, type RootProps } from '../host/rootProps.ts';
import { controlFrame, floatingPanel, menuRow } from '../theme/mixins.ts';
import { token } from '../theme/tokens.ts';
import { useWording } from '../theme/wording.tsx';
import type { ControlProps } from './control.ts';
import { InputFrame } from './TextInput.tsx';

export interface SelectProps extends RootProps, ControlProps<string> {
  /** The choices, in order. */
  options: readonly Option[];
  /** Adds a first choice with the value `''`, such as 全部. @default none */
  emptyLabel?: string;
}

// Native, so it costs no script; browsers that can style its list get ours.
const Native = styled.select`
  ${controlFrame}
  align-items: center;
  padding-right: 30px;
  appearance: none;
  white-space: nowrap;
  cursor: pointer;
  @supports (appearance: base-select) {
    &,
    &::picker(select) {
      appearance: base-select;
    }
    &::picker-icon {
      display: none;
    }
    &::picker(select) {
      ${floatingPanel}
      max-height: 280px;
      margin: 4px 0;
      padding: 4px;
      border: 0;
    }
    option {
      ${menuRow}
      &::checkmark {
        display: none;
      }
      &:checked {
        background: ${token.accentSoft};
        color: ${token.accent};
        font-weight: 600;
      }
    }
  }
`;

/** In the open list, Escape closes the list and no dialog around it. */
function keepEscape(event: KeyboardEvent) {
  if (event.key === 'Escape' && event.target !== event.currentTarget) event.stopPropagation();
}

export const Select = forwardRef<HTMLSelectElement, SelectProps>(function Select(
  { value, onValueChange, options, emptyLabel, ...rest },
  ref,
) {
  const say = useWording();
  const known = value === '' || options.some((option) => option.value === value);
  return (
    <InputFrame {...rootOf(rest)}>
      <Native
        {...withoutRoot(rest)}
        ref={ref}
        aria-label={say(rest['aria-label'])}
        onKeyDown={keepEscape}
        value={value}
        onChange={(event) => onValueChange(event.target.value)}
      >
        {emptyLabel !== undefined && <option value="">{say(emptyLabel)}</option>}
        {!known && <option value={value}>{say('未知')}</option>}
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {say(option.label)}
          </option>
        ))}
      </Native>
      <span>
        <ChevronDown size={14} />
      </span>
    </InputFrame>
  );
});

/** Options whose label is their value. */
export const optionsOf = (values: readonly string[]): Option[] =>
  values.map((value) => ({ value, label: value }));
