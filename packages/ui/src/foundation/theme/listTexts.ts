/** Every text of `BillTable`, `AuditTabs` and the list patterns. */
export const listTexts = ['查询'] as const;
