import type { AnchorHTMLAttributes, MouseEvent } from 'react';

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
