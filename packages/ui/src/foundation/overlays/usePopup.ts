import { useRef, useState } from 'react';

/** Ties a button to a pop-up whose code may load later: `trigger` goes on one, `popup` on the other. */
export function usePopup(kind: 'menu' | 'dialog') {
  const anchor = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState(false);
  return {
    anchor,
    trigger: {
      ref: anchor,
      'aria-haspopup': kind,
      'aria-expanded': open,
      onClick: () => setOpen(!open),
    },
    popup: open ? { anchor, onClose: () => setOpen(false) } : null,
  };
}
