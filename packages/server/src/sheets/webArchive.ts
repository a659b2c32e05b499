import { decodeText } from './decodeText.ts';

const bytesOf = (binary: string) =>
  new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));

function fromQuotedPrintable(body: string): string {
  // Some writers leave Chinese unquoted; it has been decoded already.
  const unfolded = body.replace(/=\r?\n/g, '');
  const binary = unfolded.replace(/[^\0-\x7f]/gu, (character) => `&#${character.codePointAt(0)};`);
  return decodeText(
    bytesOf(
      binary.replace(/=([0-9A-F]{2})/gi, (_, hex: string) =>
        String.fromCharCode(Number.parseInt(hex, 16)),
      ),
    ),
  );
}

export const isWebArchive = (text: string): boolean =>
  /^(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*){0,10}MIME-Version:/i.test(text.slice(0, 2000));

/** The HTML pages of a single-file web page (MHT), in which Excel keeps one for each sheet. */
export function pagesOfWebArchive(text: string): string[] {
  const boundary = /boundary="?([^"\r\n;]+)/i.exec(text)?.[1];
  return (boundary ? text.split(`--${boundary}`) : [text]).flatMap((part) => {
    const blankLine = /\r?\n\r?\n/.exec(part)?.index ?? 0;
    const [headers, body] = [part.slice(0, blankLine), part.slice(blankLine)];
    if (!/content-type:\s*text\/html/i.test(headers)) return [];
    if (/encoding:\s*base64/i.test(headers)) return decodeText(bytesOf(atob(body)));
    return /encoding:\s*quoted-printable/i.test(headers) ? fromQuotedPrintable(body) : body;
  });
}
