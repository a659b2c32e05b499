import { Bell } from 'lucide-react';
import { styled } from 'styled-components';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Count } from '../../../foundation/primitives/Count.tsx';
import { token } from '../../../foundation/theme/tokens.ts';

export interface InboxButtonProps {
  /** Undefined while it is not known. */
  unread: number | undefined;
  /** Called when the bell is pressed. */
  onOpen(): void;
}

const Anchor = styled.span`
  --count-background: ${token.danger};
  --count-colour: ${token.surface};
  position: relative;
  display: flex;
  > span {
    position: absolute;
    top: -4px;
    left: 15px;
    scale: 0.85;
    pointer-events: none;
  }
`;

/** The top bar's bell. */
export const InboxButton = ({ unread, onOpen }: InboxButtonProps) => (
  <Anchor>
    <Button
      variant="quiet"
      aria-label={unread ? `消息，${unread} 条未读` : '消息'}
      icon={<Bell />}
      onClick={() => onOpen()}
    />
    <Count value={unread} />
  </Anchor>
);
