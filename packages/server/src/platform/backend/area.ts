import type {
  ParkListName,
  ParkModule,
  Permission,
  Queue,
  RecordHit,
} from '@biopark/domain/internal';
import type { ImportDefinition } from '../imports/runImport.ts';
import type { ListUse } from '../lists/listUse.ts';
import type { ApplicationSource } from '../workflow/applicationSource.ts';
import type { WorkQueue } from '../workflow/waiting.ts';
import type { CallContext, Context, WorkContext } from './context.ts';
import type { Reactions } from './events.ts';
import type { Handler } from './handler.ts';
import type { Subject } from './tables.ts';

/** Finds one kind of record for the global search. */
export interface Finder {
  /** The context reaches as far as the first of these that the caller holds. */
  permissions: readonly Permission[];
  find(context: Context, keyword: string, limit: number): Promise<RecordHit[]>;
}

/** Whether the caller may see a file of one record. */
export type FileReader = (context: Context, subjectId: string, fileId: string) => Promise<boolean>;

/** Who may read a record's rich text, and so see its pictures. */
interface Audience {
  /** Whether the text is on the public site. */
  visitors?(context: WorkContext, id: string): Promise<boolean>;
  /** Signed-in readers, beside those who may read the record's files. */
  users?(context: Context, id: string): Promise<boolean>;
}

/** What the passing of time calls for. It runs every minute, on each instance, and so looks before it acts. */
export interface Chore {
  /** In Chinese, for the audit log. */
  title: string;
  run(context: WorkContext & Pick<CallContext, 'writeAfterwards'>): Promise<unknown>;
}

/** All that one area of the park gives the back end. */
export interface Area {
  /** While the park has it switched off, calls are refused, chores wait, and nothing is listed or found. */
  module?: ParkModule;
  handlers: readonly Handler[];
  /** What waits for somebody, for the menu and the workbench. */
  queues?: Partial<Record<Queue, WorkQueue>>;
  finders?: readonly Finder[];
  /** Files of a kind of record that has no reader are shown to nobody. */
  fileReaders?: Partial<Record<Subject, FileReader>>;
  audiences?: Partial<Record<Subject, Audience>>;
  /** What follows here from other areas' changes. */
  reactions?: Reactions;
  chores?: readonly Chore[];
  /** The park's lists whose values its records hold. */
  listUses?: Partial<Record<ParkListName, ListUse>>;
  /** What the command line can import, and the history can undo. */
  imports?: readonly ImportDefinition[];
  /** For 我的申请: what the caller has submitted, and no one else's. */
  applications?(context: Context): ApplicationSource[] | Promise<ApplicationSource[]>;
}

export const isOff = ({ module }: Area, off: readonly ParkModule[]): boolean =>
  module !== undefined && off.includes(module);

/** An area that is off still follows events, so that its records are right when it is on again. */
export const areasInUse = (areas: readonly Area[], off: readonly ParkModule[]): Area[] =>
  areas.map((area) =>
    isOff(area, off)
      ? { ...area, queues: undefined, finders: undefined, applications: undefined }
      : area,
  );
