export const VISIT_METHODS = ['上门走访', '电话回访', '企业来访', '线上沟通'] as const;

export type VisitMethod = (typeof VISIT_METHODS)[number];

export const MAX_VISIT_NOTE_LENGTH = 1000;

export const COMPANY_DOCUMENT_KINDS = [
  '营业执照',
  '生产经营许可',
  '资质证书',
  '环评与安评',
  '知识产权',
  '其他',
] as const;

export type CompanyDocumentKind = (typeof COMPANY_DOCUMENT_KINDS)[number];
