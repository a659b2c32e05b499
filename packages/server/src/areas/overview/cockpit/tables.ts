import type { CalendarDate, Instant, RiskKind, RiskLevel } from '@biopark/domain/internal';

export interface RuleRow {
  id: string;
  kind: RiskKind;
  level: RiskLevel;
  days: number;
  /** Fen for arrears, a count for hazards, and 0 for contracts. */
  threshold: number;
  enabled: 0 | 1;
  version: number;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    riskRules: RuleRow;
    /** Alerts themselves are never stored: they follow from the records. */
    riskAcknowledgements: {
      ruleId: string;
      /** A company or a contract. */
      subjectId: string;
      /** The alert's at the time. */
      dueDate: CalendarDate;
      note: string;
      acknowledgedBy: string;
      acknowledgedAt: Instant;
    };
  }
}
