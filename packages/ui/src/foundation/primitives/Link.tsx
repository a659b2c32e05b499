import type { AnchorHTMLAttributes, MouseEvent } from 'react';
import { styled } from 'styled-components';
import { textLink } from './textLink.ts';

/** A place in the host's app. Widgets know no router. */
export interface Destination {
  href: string;
  /** Called instead of loading `href` on a plain click. */
  onOpen?(): void;
  /** Called when the pointer or the focus reaches the link, such as to fetch its page's code. */
  onApproach?(): void;
}

export function Link({
  to,
  children,
  ...rest
}: { to: Destination } & AnchorHTMLAttributes<HTMLAnchorElement>) {
  function click(event: MouseEvent) {
    if (!to.onOpen || event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    to.onOpen();
  }
  const approach = () => to.onApproach?.();
  return (
    <a href={to.href} onClick={click} onPointerEnter={approach} onFocus={approach} {...rest}>
      {children}
    </a>
  );
}

/** A link that stands alone, as in a cell or a heading. */
export const TextLink = styled(Link)`
  ${textLink}
`;
