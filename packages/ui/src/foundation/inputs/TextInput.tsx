import { normalizeDecimalInput, normalizeMobile } from '@biopark/domain/internal';
import { forwardRef, type InputHTMLAttributes, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { RootProps } from '../host/rootProps.ts';
import { controlFrame } from '../theme/mixins.ts';
import { ScopedSpan } from '../theme/scope.tsx';
import { token } from '../theme/tokens.ts';
import { useWording } from '../theme/wording.tsx';
import type { ControlProps } from './control.ts';
import { useImeText } from './useImeText.ts';

/** `digits` and `decimal` narrow 。 and ５, and keep a point, a sign or 万 for the rule to refuse. */
export type TextFormat = 'text' | 'digits' | 'decimal' | 'mobile';

export interface TextInputProps
  extends
    ControlProps<string>,
    Omit<InputHTMLAttributes<HTMLInputElement>, keyof ControlProps<string> | 'onChange'> {
  /** @default 'text' */
  format?: TextFormat;
  /** A unit or an icon at the right edge. @default none */
  suffix?: ReactNode;
  /** For the element around the input and its suffix. `className`, `style` and `data-*` go to the input itself. @default none */
  frame?: RootProps;
}

/** Dropping the point of 8.5 or the 万 of 2万 would make another number, so those stay. */
const tidyDigits = (typed: string) =>
  normalizeDecimalInput(typed)
    .replace(/[^\d.,:~/点到至十百千万亿-]/g, '')
    .replace(/^\d+(,\d{3})+$/, (grouped) => grouped.replaceAll(',', ''));

const formats: Record<
  TextFormat,
  { tidy(text: string): string; inputMode?: 'numeric' | 'decimal' | 'tel' }
> = {
  text: { tidy: (text) => text },
  digits: { tidy: tidyDigits, inputMode: 'numeric' },
  decimal: { tidy: normalizeDecimalInput, inputMode: 'decimal' },
  mobile: { tidy: normalizeMobile, inputMode: 'tel' },
};

export const InputFrame = styled(ScopedSpan)`
  position: relative;
  display: flex;
  flex: 1;
  min-width: 0;
  > input {
    ${controlFrame}
    text-overflow: ellipsis;
    &:not(:only-child) {
      padding-right: var(--suffix-room, 32px);
    }
  }
  > span {
    position: absolute;
    inset: 0 10px 0 auto;
    display: flex;
    align-items: center;
    color: ${token.textMuted};
    pointer-events: none;
    button {
      pointer-events: auto;
    }
  }
`;

/** One line of text, safe under a Chinese input method. */
export const TextInput = forwardRef<HTMLInputElement, TextInputProps>(function TextInput(
  { value, onValueChange, format = 'text', suffix, frame, style, ...rest },
  ref,
) {
  const say = useWording();
  const { tidy, inputMode } = formats[format];
  const text = useImeText(value, (typed) => onValueChange(tidy(typed)));
  const room =
    typeof suffix === 'string' ? { paddingRight: `calc(${suffix.length}em + 16px)` } : undefined;
  return (
    <InputFrame {...frame}>
      <input
        ref={ref}
        autoComplete="off"
        inputMode={inputMode}
        style={{ ...room, ...style }}
        {...rest}
        placeholder={say(rest.placeholder)}
        aria-label={say(rest['aria-label'])}
        {...text}
      />
      {suffix && <span>{suffix}</span>}
    </InputFrame>
  );
});
