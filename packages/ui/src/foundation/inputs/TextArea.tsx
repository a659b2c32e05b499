import { countCharacters } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { controlFrame } from '../theme/mixins.ts';
import { token } from '../theme/tokens.ts';
import type { ControlProps } from './control.ts';
import { useImeText } from './useImeText.ts';

export interface TextAreaProps extends ControlProps<string> {
  /** Shows a count against this limit. Longer text is kept, for the rule to refuse. @default no count */
  maxLength?: number;
  /** Shown while it is empty. @default none */
  placeholder?: string;
  /** Its height in lines. @default 4 */
  rows?: number;
}

const Frame = styled.div`
  position: relative;
  display: flex;
  > textarea {
    ${controlFrame}
    padding: 6px 10px 22px;
    resize: vertical;
  }
  > span {
    position: absolute;
    right: 16px;
    bottom: 3px;
    background: ${token.surface};
    color: ${token.textMuted};
    font-size: 12px;
    &[data-over] {
      color: ${token.danger};
    }
  }
`;

export function TextArea({ value, onValueChange, maxLength, ...rest }: TextAreaProps) {
  const length = countCharacters(value.trim());
  return (
    <Frame>
      <textarea rows={4} {...rest} {...useImeText(value, onValueChange)} />
      {maxLength !== undefined && (
        <span data-over={length > maxLength || undefined}>
          {length} / {maxLength}
        </span>
      )}
    </Frame>
  );
}
