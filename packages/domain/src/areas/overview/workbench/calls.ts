import type { Instant } from '../../../core/calendar/dates.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { bareCall, batchCall, listCall, readCall, writeCall } from '../../../core/wire/call.ts';
import type { Application, ApplicationQuery } from '../../../core/workflow/application.ts';
import type { PendingCounts, WorkItem, WorkQuery } from './queues.ts';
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

export interface MessageQuery extends InputOf<typeof messageQuerySchema> {}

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

export interface LogQuery extends InputOf<typeof logQuerySchema> {}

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
  /** Records of every kind that the caller may see, by name or number. */
  search: readCall<{ keyword: string }, RecordHit[]>('/workbench/search'),
  pendingCounts: bareCall<PendingCounts>('/workbench/pendingCounts'),
  /** What waits for the caller, the longest first. */
  waiting: listCall<WorkQuery, WorkItem, { counts: PendingCounts }>('/workbench/waiting'),
  applications: listCall<ApplicationQuery, Application>('/workbench/myApplications'),
  messages: listCall<MessageQuery, Message>('/message/getPageList'),
  markRead: batchCall('/message/read'),
  markAllRead: bareCall('/message/readAll', 'write'),
  log: listCall<LogQuery, LogRecord>('/sys/log/getPageList'),
};

/** A list's filters, order and columns under a name. */
export interface SavedView {
  name: string;
  query: Record<string, string | number>;
  /** As the list widget gave it. */
  layout: object;
}

/** Each user's own. `list` is any id that the app gives a list. */
export const preferenceCalls = {
  views: readCall<{ list: string }, SavedView[]>('/preferences/views'),
  /** Replaces a view of the same name. */
  saveView: writeCall<SavedView & { list: string }>('/preferences/saveView'),
  deleteView: writeCall<{ list: string; name: string }>('/preferences/deleteView'),
  /** The paths of the screens, oldest first. */
  favourites: bareCall<string[]>('/preferences/favourites'),
  setFavourite: writeCall<{ path: string; favourite: boolean }>('/preferences/setFavourite'),
};
