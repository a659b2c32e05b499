import { css, styled } from 'styled-components';
import { focusRing } from '../theme/mixins.ts';
import { ScopedLabel } from '../theme/scope.tsx';
import { token } from '../theme/tokens.ts';

const stroke = (angle: number, half: number) =>
  `linear-gradient(${angle}deg, transparent ${47 - half}%, ${token.onAccent} ${53 - half}% ${47 + half}%, transparent ${53 + half}%)`;

/** A native checkbox or radio button. Its mark is a background, so that ticking a page needs no layout. */
export const choiceBox = css`
  box-sizing: border-box;
  flex: none;
  width: 16px;
  height: 16px;
  margin: 3px 0;
  border: 1px solid ${token.borderStrong};
  border-radius: 4px;
  background: ${token.surface} no-repeat;
  appearance: none;
  ${focusRing}
  &:checked {
    border-color: ${token.accent};
    background-color: ${token.accent};
    background-image: ${stroke(45, 17)}, ${stroke(-45, 10)};
    background-position:
      2px 7px,
      5px 3px;
    background-size:
      4px 4px,
      8px 8px;
  }
  @media (forced-colors: active) {
    appearance: auto;
  }
`;

/** The label around a checkbox or radio button. */
export const Choice = styled(ScopedLabel)`
  display: inline-flex;
  align-items: flex-start;
  gap: 8px;
  vertical-align: top;
  cursor: pointer;
  > input {
    ${choiceBox}
    cursor: inherit;
    &[type='checkbox']:indeterminate {
      border-color: ${token.accent};
      background: linear-gradient(${token.onAccent} 0 0) center / 9px 2px no-repeat ${token.accent};
    }
    &[type='radio'] {
      border-radius: 50%;
      &:checked {
        background: radial-gradient(${token.onAccent} 2.6px, ${token.accent} 3.4px);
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
