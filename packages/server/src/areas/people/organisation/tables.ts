import type {
  CalendarDate,
  CompanyDocumentKind,
  Instant,
  VisitMethod,
} from '@biopark/domain/internal';

declare module '../../../platform/db/store.ts' {
  interface Tables {
    departments: { id: string; parentId: string | null; name: string; version: number };
    departmentMembers: { userId: string; departmentId: string };
    /** A region has a row once somebody has been named for it. `stewardIds` is a JSON array. */
    regionDuties: { region: string; stewardIds: string; version: number };
    companySources: { id: string; name: string; nameKey: string; version: number };
    visitNotes: {
      id: string;
      companyId: string;
      visitDate: CalendarDate;
      method: VisitMethod;
      interviewee: string | null;
      content: string;
      followUpOn: CalendarDate | null;
      /** When the last follow-up closed it. */
      followedAt: Instant | null;
      authorId: string;
      version: number;
    };
    companyDocuments: {
      id: string;
      companyId: string;
      kind: CompanyDocumentKind;
      title: string;
      fileId: string;
      expiresOn: CalendarDate | null;
      uploaderName: string;
      createdAt: Instant;
    };
    /** `fields` is JSON. */
    settlementDrafts: { userId: string; fields: string; savedAt: Instant };
  }
}
