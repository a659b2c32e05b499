import { extensionOf } from '@biopark/domain/internal';

const startsWith =
  (...signature: number[]) =>
  (bytes: Uint8Array) =>
    signature.every((byte, index) => bytes[index] === byte);
const holds = (text: string) => (bytes: Uint8Array) =>
  String.fromCharCode(...bytes.subarray(0, 1024)).includes(text);

export const isZip = startsWith(0x50, 0x4b);
export const isCompoundFile = startsWith(0xd0, 0xcf, 0x11, 0xe0);

/** Phones and chat programs often save one picture format under another's extension. */
const isPicture = (bytes: Uint8Array) =>
  [startsWith(0xff, 0xd8, 0xff), startsWith(0x89, 0x50, 0x4e, 0x47), holds('WEBPVP8')].some(
    (test) => test(bytes),
  );
/** A password wraps a newer Office file in the older container. */
const isOffice = (bytes: Uint8Array) => isZip(bytes) || isCompoundFile(bytes);

/** In any encoding: only UTF-16 has zero bytes, and it starts with a mark. */
const isText = (bytes: Uint8Array) =>
  startsWith(0xff, 0xfe)(bytes) || startsWith(0xfe, 0xff)(bytes) || !holds('\0')(bytes);
/** Other systems save plain text and markup as `.doc` and `.xls`. */
const isOfficeOrText = (bytes: Uint8Array) => isOffice(bytes) || isText(bytes);

const fileTypes: Record<string, { type: string; matches(bytes: Uint8Array): boolean }> = {
  jpg: { type: 'image/jpeg', matches: isPicture },
  jpeg: { type: 'image/jpeg', matches: isPicture },
  png: { type: 'image/png', matches: isPicture },
  webp: { type: 'image/webp', matches: isPicture },
  pdf: { type: 'application/pdf', matches: holds('%PDF-') },
  doc: { type: 'application/msword', matches: isOfficeOrText },
  docx: {
    type: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
    matches: isOffice,
  },
  xls: { type: 'application/vnd.ms-excel', matches: isOfficeOrText },
  xlsx: {
    type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    matches: isOffice,
  },
  txt: { type: 'text/plain', matches: isText },
};

/** From the name alone, never from what the uploader declared, so nothing is served as HTML. */
export const mediaTypeOf = (name: string): string =>
  fileTypes[extensionOf(name)]?.type ?? 'application/octet-stream';

export const contentMatchesName = (name: string, bytes: Uint8Array): boolean =>
  fileTypes[extensionOf(name)]?.matches(bytes) ?? false;
