/** Every text of `UploadSlot`, `SmsPasswordDialog`, `LabChecklistTree` and the form patterns. */
export const inputTexts = ['确定'] as const;
