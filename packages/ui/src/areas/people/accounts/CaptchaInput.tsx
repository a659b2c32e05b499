import type { Captcha } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import type { ControlProps } from '../../../foundation/inputs/control.ts';
import { TextInput } from '../../../foundation/inputs/TextInput.tsx';
import { Inline } from '../../../foundation/primitives/layout.ts';
import { plainButton } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';

const Picture = styled.button`
  ${plainButton}
  img {
    display: block;
    height: ${token.controlHeight};
    border-radius: ${token.radius};
  }
`;

export const CaptchaInput = ({
  captcha,
  onRenew,
  ...control
}: ControlProps<string> & { captcha: Captcha; onRenew(): void }) => (
  <Inline>
    <TextInput {...control} format="digits" placeholder="图中的4位数字" />
    <Picture type="button" title="看不清，换一张" onClick={() => onRenew()}>
      <img src={captcha.image} alt="换一张" />
    </Picture>
  </Inline>
);
