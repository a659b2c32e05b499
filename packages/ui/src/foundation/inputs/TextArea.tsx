import { countCharacters } from '@biopark/domain/internal';
import { forwardRef } from 'react';
import { styled } from 'styled-components';
import { rootOf, withoutRoot, type RootProps } from '../host/rootProps.ts';
import { controlFrame } from '../theme/mixins.ts';
import { ScopedDiv } from '../theme/scope.tsx';
import { token } from '../theme/tokens.ts';
import { useWording } from '../theme/wording.tsx';
import type { ControlProps } from './control.ts';
import { useImeText } from './useImeText.ts';

export interface TextAreaProps extends RootProps, ControlProps<string> {
  /** Shows a count against this limit. Longer text is kept, for the rule to refuse. @default no count */
  maxLength?: number;
  /** Shown while it is empty. @default none */
  placeholder?: string;
  /** Its height in lines. @default 4 */
  rows?: number;
}

const Frame = styled(ScopedDiv)`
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

export const TextArea = forwardRef<HTMLTextAreaElement, TextAreaProps>(function TextArea(
  { value, onValueChange, maxLength, ...rest },
  ref,
) {
  const say = useWording();
  const length = countCharacters(value.trim());
  return (
    <Frame {...rootOf(rest)}>
      <textarea
        rows={4}
        {...withoutRoot(rest)}
        ref={ref}
        placeholder={say(rest.placeholder)}
        aria-label={say(rest['aria-label'])}
        {...useImeText(value, onValueChange)}
      />
      {maxLength !== undefined && (
        <span data-over={length > maxLength || undefined}>
          {length} / {maxLength}
        </span>
      )}
    </Frame>
  );
});
