import type {
  AppointmentFilters,
  AppointmentHistory,
  AppointmentQuery,
  Company,
  Option,
  Page,
} from '@biopark/domain/internal';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import type { ListAdaptations } from '../../../patterns/list/adaptations.ts';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import type { ReviewCallbacks } from '../../../patterns/workflow/ReviewList.tsx';

/** What a host gives the list of either kind of appointment. Start its query with `checkState: 1`. */
export interface AppointmentsProps<Row, Draft>
  extends
    ListProps<Page<Row>, AppointmentQuery>,
    ListAdaptations<Row>,
    ReviewCallbacks<Row & AppointmentHistory> {
  /** Shown on the pending tab. @default none */
  pendingCount?: number;
  /** For a company's user: new appointments are this company's, and there is no company filter. @default the staff's view */
  ownCompany?: Company;
  /** For staff: feeds the company picker of the 新增 dialog. */
  searchCompanies?: SearchOptions;
  /** What the 新增 dialog starts with. @default empty */
  defaultContact?: { contacts: string; tel: string };
  /** Without it there is no 新增. */
  onAdd?(draft: Draft): Promise<unknown>;
  /** Offered on rows that are `cancellable`. */
  onCancel?(id: string): Promise<unknown>;
  /** Given the filters in force, the tab included. Without it there is no 导出全部. */
  onExport?(filters: AppointmentFilters): Promise<File>;
}

/** What the list gives a kind's 新增 dialog. */
export interface AddDialogProps<Draft> {
  initial: { company: Option | null; contacts: string; tel: string };
  searchCompanies: SearchOptions | undefined;
  onAdd(draft: Draft): Promise<unknown>;
  onClose(): void;
}
