import { CircleAlert, CircleCheck, CircleX, Info } from 'lucide-react';
import { styled } from 'styled-components';
import { tones, type Tone } from '../theme/mixins.ts';

const icons = {
  neutral: Info,
  info: Info,
  success: CircleCheck,
  warning: CircleAlert,
  danger: CircleX,
};

/** One line high, so that it stands beside the first line of any text. */
const Holder = styled.span`
  ${tones}
  display: inline-flex;
  flex: none;
  align-items: center;
  height: 22px;
  color: var(--tone);
`;

export function ToneIcon({ tone }: { tone: Tone }) {
  const Icon = icons[tone];
  return (
    <Holder data-tone={tone}>
      <Icon size={16} />
    </Holder>
  );
}
