const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** A sheet that came inside a JSON answer. */
export const embeddedSheetFile = ({ name, base64 }: { name: string; base64: string }): File =>
  new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name, {
    type: XLSX_TYPE,
  });
