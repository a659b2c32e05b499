import { LOGO_LIMITS } from '@biopark/domain/internal';
import { convertIndexedToRgb, decode, encode } from 'fast-png';
import { invalidFields } from '../../../platform/backend/refusal.ts';

const PREFIX = 'data:image/png;base64,';

const fits = (width: number, height: number) =>
  width > 0 && height > 0 && width <= LOGO_LIMITS.width && height <= LOGO_LIMITS.height;

function redrawn(bytes: Uint8Array): Uint8Array | undefined {
  // The header is read first, so that a small file cannot ask for a huge picture.
  const header = new DataView(bytes.buffer);
  if (!fits(header.getUint32(16), header.getUint32(20))) return undefined;
  const png = decode(bytes, { checkCrc: true });
  const { width, height, data, channels, depth, palette } = png;
  if (!fits(width, height)) return undefined;
  if (palette && channels === 1)
    return encode({ width, height, data: convertIndexedToRgb(png), channels: palette[0]?.length });
  return depth === 8 ? encode({ width, height, data, channels }) : undefined;
}

/** Anyone can load the logo, so only its pixels are kept: no script, metadata or appended file. */
export function cleanLogo(dataUrl: string): string {
  let clean: Uint8Array | undefined;
  try {
    if (dataUrl.startsWith(PREFIX))
      clean = redrawn(
        Uint8Array.from(atob(dataUrl.slice(PREFIX.length)), (sign) => sign.charCodeAt(0)),
      );
  } catch {
    // Whatever is wrong with the file, the advice is the same.
  }
  if (!clean)
    throw invalidFields({
      logo: `标志应为完整的 8 位 PNG 图片，不大于 ${LOGO_LIMITS.width} × ${LOGO_LIMITS.height} 像素`,
    });
  return PREFIX + btoa(Array.from(clean, (byte) => String.fromCharCode(byte)).join(''));
}
