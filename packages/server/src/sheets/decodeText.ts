const DECLARES_BIG5 = /(?:charset|encoding)\s*=\s*["']?big5/i;

const oneBytePerCharacter = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

/** Without a byte order mark, UTF-16 shows in the zeros beside its digits and signs. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 1024);
  const zerosAt = (parity: number) =>
    head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(1) > head.length / 8) return 'utf-16le';
  return zerosAt(0) > head.length / 8 ? 'utf-16be' : undefined;
}

/** Other systems save HTML, XML or delimited text as `.xls`, in whatever encoding they like. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const big5 = DECLARES_BIG5.test(oneBytePerCharacter(bytes.subarray(0, 2048)));
    return new TextDecoder(big5 ? 'big5' : 'gb18030').decode(bytes);
  }
}
