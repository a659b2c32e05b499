import { styled } from 'styled-components';
import { focusRing } from '../theme/mixins.ts';
import { ScopedLabel } from '../theme/scope.tsx';
import { token } from '../theme/tokens.ts';

/** The label around a native checkbox or radio button. */
export const Choice = styled(ScopedLabel)`
  display: inline-flex;
  align-items: flex-start;
  gap: 8px;
  vertical-align: top;
  cursor: pointer;
  > input {
    box-sizing: border-box;
    display: grid;
    flex: none;
    place-content: center;
    width: 16px;
    height: 16px;
    margin: 3px 0;
    border: 1px solid ${token.borderStrong};
    border-radius: 4px;
    background: ${token.surface};
    appearance: none;
    cursor: inherit;
    ${focusRing}
    /* The mark is always laid out, so that ticking a whole page needs no layout. */
    &::before {
      content: '';
      width: 10px;
      height: 10px;
      clip-path: polygon(0 55%, 14% 41%, 37% 63%, 86% 12%, 100% 26%, 37% 91%);
    }
    &:checked,
    &[type='checkbox']:indeterminate {
      border-color: ${token.accent};
      background: ${token.accent};
      &::before {
        background: ${token.onAccent};
      }
    }
    &[type='checkbox']:indeterminate::before {
      clip-path: inset(40% 5%);
    }
    &[type='radio'] {
      border-radius: 50%;
      &::before {
        clip-path: circle(30%);
      }
    }
  }
  &[data-locked] {
    cursor: default;
  }
  &:hover:not([data-locked]) > input {
    border-color: ${token.accent};
  }
  &:has(:disabled) {
    opacity: 0.5;
  }
`;
