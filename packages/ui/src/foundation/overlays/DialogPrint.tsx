import { useEffect, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';
import { PrintSheet } from './PrintSheet.tsx';
import { topDialog } from './topDialog.ts';
const Copy = styled.div`
  button:not(:has(img)) {
    display: none;
  }
`;

/** Puts a copy of a dialog's body on paper, however the printing was started. */
export function DialogPrint({
  title,
  body,
}: {
  title: string;
  body: RefObject<HTMLElement | null>;
}) {
  const [copy, setCopy] = useState<Node>();
  useEffect(() => {
    function begin() {
      const topmost = topDialog();
      // The browser lays the pages out as soon as the event has been handled.
      if (topmost?.contains(body.current)) flushSync(() => setCopy(body.current?.cloneNode(true)));
    }
    const end = () => setCopy(undefined);
    addEventListener('beforeprint', begin);
    addEventListener('afterprint', end);
    return () => {
      removeEventListener('beforeprint', begin);
      removeEventListener('afterprint', end);
    };
  }, [body]);
  return (
    copy && (
      <PrintSheet title={title}>
        <Copy ref={(holder) => holder?.replaceChildren(copy)} />
      </PrintSheet>
    )
  );
}
