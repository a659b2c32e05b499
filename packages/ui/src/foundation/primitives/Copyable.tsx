import { useRef } from 'react';
import { useFeedback } from '../feedback/feedback.ts';
import { Button } from './Button.tsx';

/** Plain-HTTP pages have no `navigator.clipboard`, so this copies a selection. */
function copy(text: string): boolean {
  const put = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', put);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', put);
  return copied;
}

/** Shows a text that people type elsewhere, such as an account number, with a button that copies it. */
export function Copyable({ label, text }: { label: string; text: string }) {
  const { toast } = useFeedback();
  const shown = useRef<HTMLSpanElement>(null);
  function press() {
    // Safari copies only while something is selected.
    if (shown.current) getSelection()?.selectAllChildren(shown.current);
    if (copy(text)) toast(`已复制${label}`);
    else toast('未能复制，请长按文字复制', { tone: 'warning' });
  }
  return (
    <>
      <span ref={shown}>{text}</span>{' '}
      <Button variant="link" aria-label={`复制${label}`} onClick={press}>
        复制
      </Button>
    </>
  );
}
