import type { ReactNode, RefObject } from 'react';
import { Popover as AriaPopover } from 'react-aria-components';
import { styled } from 'styled-components';
import { InChinese } from '../theme/InChinese.tsx';
import { floatingPanel } from '../theme/mixins.ts';
import { useWording, type Say } from '../theme/wording.tsx';
import { useLayer } from './useLayer.ts';

/** What a pop-up needs from the control that opens it. */
export interface Anchored {
  anchor: RefObject<HTMLElement | null>;
  onClose(): void;
}

interface PopoverProps extends Anchored {
  label?: string;
  placement?: 'bottom start' | 'bottom end';
  /** A modal pop-up takes the focus and closes on a click outside. */
  modal?: boolean;
  children: ReactNode;
}

export const Floating = styled(AriaPopover)`
  ${floatingPanel}
  overflow: auto;
`;

/** A ref for `Floating`. react-aria names its hidden dismiss buttons itself, and has no prop for that. */
export const nameDismissButtons = (say: Say) => (panel: HTMLElement | null) =>
  panel
    ?.querySelectorAll(':scope > div > button[tabindex="-1"]:empty')
    .forEach((button) => button.setAttribute('aria-label', say('取消')));

export function Popover({
  anchor,
  label,
  placement = 'bottom end',
  modal = true,
  onClose,
  children,
}: PopoverProps) {
  const say = useWording();
  const layer = useLayer();
  return (
    <InChinese>
      <Floating
        ref={nameDismissButtons(say)}
        isOpen
        triggerRef={anchor}
        aria-label={say(label)}
        placement={placement}
        offset={4}
        isNonModal={!modal}
        onOpenChange={onClose}
        UNSTABLE_portalContainer={layer}
      >
        {children}
      </Floating>
    </InChinese>
  );
}
