import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';

/** What Chinese programs save. Among all the world's encodings, a short text is often mistaken. */
const ENCODINGS = {
  includeEncodings: ['utf-8', 'gb18030', 'big5', 'utf-16', 'utf-16-le', 'utf-16-be'],
  noMatchEncoding: 'gb18030',
};

/** The text of a file, in whichever encoding it was saved. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, ENCODINGS);
  // The detector's `utf-16-le` is the web's `utf-16le`.
  return legacyHookDecode(bytes, encoding?.replace('16-', '16'));
}
