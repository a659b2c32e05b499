import type { FaultySheet } from '@biopark/domain/internal';

const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export const faultySheetFile = ({ name, base64 }: FaultySheet): File =>
  new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name, {
    type: XLSX_TYPE,
  });
