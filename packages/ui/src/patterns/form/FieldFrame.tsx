import { useId, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { ControlProps } from '../../foundation/inputs/control.ts';
import { ScopedDiv } from '../../foundation/theme/scope.tsx';
import { token } from '../../foundation/theme/tokens.ts';
import { Worded } from '../../foundation/theme/wording.tsx';

export interface FieldLook {
  /** Shown over the input, and names it. */
  label: string;
  /** Only marks the label; the schema holds the rule. @default false */
  required?: boolean;
  /** Shown under the input until there is an error. @default none */
  hint?: ReactNode;
  /** Takes half a line. @default false */
  half?: boolean;
}

interface FieldFrameProps extends FieldLook {
  /** The input's id. */
  inputId?: string;
  error?: string;
  /** Stands out in place of the hint. */
  remark?: string;
  children(wiring: Omit<ControlProps<never>, 'value' | 'onValueChange'>): ReactNode;
}

const Frame = styled(ScopedDiv)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  > label {
    font-weight: 500;
    &[data-required]::after {
      /* Safari before 17.4 drops the second form, which keeps the star from screen readers. */
      content: '*';
      content: '*' / '';
      margin-left: 3px;
      color: ${token.danger};
    }
  }
  > small {
    color: ${token.textMuted};
    font-size: 12px;
    &[data-remark] {
      color: ${token.warning};
    }
  }
  &[data-faulty] > small {
    color: ${token.danger};
  }
`;

/** A label, an input and its message, tied together for screen readers. */
export function FieldFrame({
  label,
  required,
  hint,
  half,
  inputId,
  error,
  remark,
  children,
}: FieldFrameProps) {
  const ownId = useId();
  const id = inputId ?? ownId;
  const note = error ?? remark ?? hint;
  return (
    <Frame data-half={half || undefined} data-faulty={error ? '' : undefined}>
      <label id={`${id}-label`} htmlFor={id} data-required={required || undefined}>
        <Worded>{label}</Worded>
      </label>
      {children({
        id,
        'aria-labelledby': `${id}-label`,
        'aria-describedby': note ? `${id}-note` : undefined,
        'aria-invalid': Boolean(error),
        'aria-required': required,
      })}
      {note && (
        <small id={`${id}-note`} data-remark={remark && ''} role={error ? 'alert' : undefined}>
          <Worded>{note}</Worded>
        </small>
      )}
    </Frame>
  );
}
