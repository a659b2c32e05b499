import type { Instant } from '@biopark/domain/internal';

/** The kinds of record that log entries and files can belong to. */
export type Subject =
  | 'user'
  | 'settlement'
  | 'bill'
  | 'import'
  | 'file'
  | 'receipt'
  | 'contract'
  | 'payeeAccount'
  | 'bankLine'
  | 'payerAccount'
  | 'paymentNotice'
  | 'closedMonth'
  | 'company'
  | 'price'
  | 'meter'
  | 'building'
  | 'room'
  | 'provider'
  | 'registration'
  | 'visit'
  | 'lab'
  | 'demand'
  | 'activity'
  | 'signUp'
  | 'suggestion'
  | 'pass'
  | 'verification'
  | 'inspection'
  | 'hazard'
  | 'catalogueItem'
  | 'category'
  | 'order'
  | 'meetingRoom'
  | 'meetingExtra'
  | 'reservation'
  | 'bank'
  | 'product'
  | 'loan'
  | 'loanDecision'
  | 'financeDemand'
  | 'roadshow'
  | 'pitch'
  | 'rubric'
  | 'gradedApplication'
  | 'article'
  | 'label'
  | 'banner'
  | 'jobPost'
  | 'companyProfile'
  | 'department'
  | 'companySource'
  | 'visitNote'
  | 'companyDocument'
  | 'serviceStep'
  | 'riskRule'
  | 'riskAlert';

declare module '../db/store.ts' {
  interface Tables {
    parkSettings: { name: 'demo' | 'envelopeKey' | 'setupHidden'; value: string };
    auditLog: {
      id: string;
      at: Instant;
      actorId: string | null;
      actorName: string;
      path: string;
      action: string;
      subject: Subject | null;
      subjectId: string | null;
      note: string | null;
    };
    writeReceipts: {
      id: string;
      fingerprint: string | null;
      answer: string | null;
      expiresAt: Instant;
    };
  }
}
