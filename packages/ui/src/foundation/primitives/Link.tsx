import type { AnchorHTMLAttributes, MouseEvent } from 'react';
import { styled } from 'styled-components';
import { textLink } from './textLink.ts';

/** A place in the host's app. Widgets know no router. */
export interface Destination {
  href: string;
  /** Called instead of loading `href` on a plain click. */
  onOpen?(): void;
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
  return (
    <a href={to.href} onClick={click} {...rest}>
      {children}
    </a>
  );
}

/** A link that stands alone, as in a cell or a heading. */
export const TextLink = styled(Link)`
  ${textLink}
`;
