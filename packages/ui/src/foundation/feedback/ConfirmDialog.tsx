import { styled } from 'styled-components';
import { Dialog } from '../overlays/Dialog.tsx';
import { Button } from '../primitives/Button.tsx';
import { ToneIcon } from '../primitives/ToneIcon.tsx';
import { token } from '../theme/tokens.ts';
import { Worded } from '../theme/wording.tsx';
import type { Question } from './feedback.ts';

const Body = styled.div`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 8px;
  > [data-detail] {
    grid-column: 2;
    display: grid;
    gap: 8px;
    color: ${token.textMuted};
    overflow-wrap: anywhere;
  }
`;

export function ConfirmDialog({
  title = '提示',
  message,
  detail,
  danger,
  onConfirm,
  onClose,
}: Question & { onConfirm(): void; onClose(): void }) {
  const footer = (
    <>
      <Button autoFocus={danger} onClick={onClose}>
        取消
      </Button>
      <Button autoFocus={!danger} variant="primary" danger={danger} onClick={onConfirm}>
        确定
      </Button>
    </>
  );
  return (
    <Dialog role="alertdialog" size="small" title={title} footer={footer} onClose={onClose}>
      <Body>
        <ToneIcon tone="warning" />
        <span>
          <Worded>{message}</Worded>
        </span>
        {detail && <div data-detail>{detail}</div>}
      </Body>
    </Dialog>
  );
}
