import { styled } from 'styled-components';
import { token } from '../../foundation/theme/tokens.ts';
import { Worded } from '../../foundation/theme/wording.tsx';

/** Laying out megabytes of text would freeze the page. */
const SHOWN_CHARACTERS = 50_000;

/** Reads the encodings that Notepad saves on a Chinese Windows: Unicode, UTF-8 and ANSI. */
export function textOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('gb18030').decode(bytes);
  }
}

const Sheet = styled.div`
  padding: 12px 16px;
  border-radius: ${token.radius};
  background: ${token.surfaceMuted};
  overflow-wrap: anywhere;
  white-space: pre-wrap;
`;

export const TextPreview = ({ text }: { text: string }) => (
  <Sheet>
    {text.slice(0, SHOWN_CHARACTERS)}
    {text.length > SHOWN_CHARACTERS && (
      <>
        {'\n'}
        <Worded>……（点击“查看”阅读全文）</Worded>
      </>
    )}
  </Sheet>
);
