import { Printer, X } from 'lucide-react';
import { forwardRef, useRef, type ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { keyframes, styled } from 'styled-components';
import { rootOf, type RootProps } from '../host/rootProps.ts';
import { Button } from '../primitives/Button.tsx';
import { InChinese } from '../theme/InChinese.tsx';
import { floatingPanel } from '../theme/mixins.ts';
import { token } from '../theme/tokens.ts';
import { Worded } from '../theme/wording.tsx';
import { DialogPrint } from './DialogPrint.tsx';
import { useLayer } from './useLayer.ts';

export interface DialogProps extends RootProps {
  /** The heading, which also names the dialog. */
  title: string;
  /** 420, 560, 760 or 1120 px; a `drawer` is 420 px at the right edge. @default 'medium' */
  size?: 'small' | 'medium' | 'large' | 'wide' | 'drawer';
  /** The buttons: 取消, then 确定. @default none */
  footer?: ReactNode;
  /** @default 'dialog' */
  role?: 'dialog' | 'alertdialog';
  /** Offers 打印, which puts the body on paper alone. @default false */
  printable?: boolean;
  /** Called for Escape and the close button. Without it the dialog cannot be dismissed. */
  onClose?(): void;
  /** The body. It scrolls when it is long. */
  children: ReactNode;
}

const rise = keyframes`
  from { transform: translateY(8px); }
`;

const Scrim = styled(ModalOverlay)`
  position: fixed;
  inset: 0;
  z-index: ${token.layer};
  display: flex;
  align-items: center;
  justify-content: center;
  padding: 12px;
  background: ${token.scrim};
`;

const Window = styled(Modal)`
  ${floatingPanel}
  display: flex;
  width: 560px;
  max-width: 100%;
  max-height: 100%;
  @media (prefers-reduced-motion: no-preference) {
    animation: ${rise} 0.15s ease-out;
  }
  &[data-size='small'] {
    width: 420px;
  }
  &[data-size='large'] {
    width: 760px;
  }
  &[data-size='drawer'] {
    position: fixed;
    inset: 0 0 0 auto;
    width: 420px;
    border-radius: 0;
    animation: none;
  }
  &[data-size='wide'] {
    width: 1120px;
  }
`;

const Parts = styled(AriaDialog)`
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  outline: none;
  > [data-part='head'] {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 32px;
    padding: 16px 16px 8px 24px;
    h2 {
      flex: 1;
      margin: 0;
      font-size: 16px;
      font-weight: 600;
      overflow-wrap: anywhere;
    }
  }
  > [data-part='body'] {
    flex: 1;
    padding: 8px 24px 24px;
    overflow: auto;
    outline-offset: -2px;
  }
  > [data-part='foot'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 8px;
    padding: 12px 24px;
    border-top: 1px solid ${token.border};
  }
`;

/** Text that scrolls must be reachable by keyboard. */
function focusableWhenScrolling(body: HTMLDivElement | null) {
  if (body && body.scrollHeight > body.clientHeight) body.tabIndex = 0;
}

/** A modal window, open while it is rendered. A click beside it never closes it. */
export const Dialog = forwardRef<HTMLDivElement, DialogProps>(function Dialog(
  { title, size = 'medium', footer, role, printable, onClose, children, ...root },
  ref,
) {
  const layer = useLayer();
  const body = useRef<HTMLDivElement | null>(null);
  if (!layer) return null;
  return (
    <InChinese>
      <Scrim
        isOpen
        // In another layer, it must shut out another part of the page.
        key={layer.dataset.bpLayer}
        onOpenChange={() => onClose?.()}
        UNSTABLE_portalContainer={layer}
      >
        <Window {...rootOf(root)} ref={ref} data-size={size}>
          <Parts role={role}>
            <div data-part="head">
              <Heading slot="title">
                <Worded>{title}</Worded>
              </Heading>
              {printable && (
                <Button
                  variant="quiet"
                  aria-label="打印"
                  icon={<Printer />}
                  onClick={() => print()}
                />
              )}
              {onClose && (
                <Button variant="quiet" aria-label="关闭" icon={<X />} onClick={() => onClose()} />
              )}
            </div>
            <div
              data-part="body"
              ref={(element) => focusableWhenScrolling((body.current = element))}
            >
              {children}
            </div>
            {footer && <div data-part="foot">{footer}</div>}
            {printable && <DialogPrint title={title} body={body} />}
          </Parts>
        </Window>
      </Scrim>
    </InChinese>
  );
});
