import type { Instant } from '../../../core/calendar/dates.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { bareCall, batchCall, listCall, readCall } from '../../../core/wire/call.ts';
import type { Application, ApplicationQuery } from '../../../core/workflow/application.ts';
import type { PendingCounts } from './queues.ts';
import type { logQuerySchema, messageQuerySchema } from './schemas.ts';

export interface Message {
  id: string;
  title: string;
  body: string;
  /** The app's path of what the message is about. */
  link: string | null;
  createTime: Instant;
  readTime: Instant | null;
}

export type MessageQuery = InputOf<typeof messageQuerySchema>;

/** One line of the audit log. */
export interface LogRecord {
  id: string;
  at: Instant;
  actor: string;
  action: string;
  /** The call's path, or the subcommand. */
  path: string;
  recordId: string | null;
  /** What kind of record the entry is about, such as 合同. */
  subjectKind?: string | null;
  /** That record's name or number. */
  subjectName?: string | null;
  note: string | null;
}

export type LogQuery = InputOf<typeof logQuerySchema>;

/** A record that the search has found. */
export interface RecordHit {
  id: string;
  label: string;
  /** What kind of record it is. */
  note: string;
  /** The app's path of the screen that shows it. */
  link: string;
}

export const workbenchCalls = {
  /** Companies and contracts, as far as the caller may see them. */
  search: readCall<{ keyword: string }, RecordHit[]>('/workbench/search'),
  pendingCounts: bareCall<PendingCounts>('/workbench/pendingCounts'),
  applications: listCall<ApplicationQuery, Application>('/workbench/myApplications'),
  messages: listCall<MessageQuery, Message>('/message/getPageList'),
  markRead: batchCall<null>('/message/read'),
  markAllRead: bareCall('/message/readAll', 'write'),
  log: listCall<LogQuery, LogRecord>('/sys/log/getPageList'),
};
