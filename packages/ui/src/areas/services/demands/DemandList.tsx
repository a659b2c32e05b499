import {
  demandKinds,
  type Company,
  type Demand,
  type DemandDetail,
  type DemandFilters,
  type DemandKind,
  type DemandQuery,
  type NewDemand,
  type Page,
} from '@biopark/domain/internal';
import { useMemo } from 'react';
import { useParkLists } from '../../../foundation/host/useParkLists.ts';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { detailOf } from '../../../patterns/workflow/useActions.tsx';
import { demandColumns, demandFilters } from './demandColumns.tsx';
import { demandSteps, type DemandStepCallbacks } from './demandSteps.tsx';

const DemandDialog = onDemand(async () => (await import('./DemandDialog.tsx')).DemandDialog);
const DemandFormDialog = onDemand(
  async () => (await import('./DemandFormDialog.tsx')).DemandFormDialog,
);

export interface DemandListProps
  extends ListProps<Page<Demand>, DemandQuery>, DemandStepCallbacks, OpenedRecordProps {
  /** @default all kinds in one list, to which nothing can be added */
  kind?: DemandKind;
  /** A tenant's company. The form is fixed to it, and the company's column and filter go. @default the staff's view */
  ownCompany?: Company;
  /** Prefills the form. @default none */
  defaultContact?: Partial<Pick<NewDemand, 'contacts' | 'tel'>>;
  /** Lets staff choose the company in the form. The query's company is the first choice. */
  searchCompanies?: SearchOptions;
  /** Stores one attachment. Without it the form takes none, which a decoration needs. */
  upload?: UploadFile;
  /** Fetches a demand with its timeline. */
  loadDetail(id: string, options: { signal?: AbortSignal }): Promise<DemandDetail>;
  /** Without it there is no 新增. */
  onAdd?(demand: NewDemand): Promise<unknown>;
  /** Given the filters in force. Without it there is no 导出全部. */
  onExport?(filters: DemandFilters): Promise<File>;
}

/**
 * Service demands from submission to completion. Each action appears only when its callback is
 * given. After a write the host supplies the new `page`.
 */
export function DemandList(props: DemandListProps) {
  const { kind, ownCompany, onAdd, onExport } = props;
  const list = useListController(props);
  const withCompany = !ownCompany;
  const lists = useParkLists();
  const columns = useMemo(
    () => demandColumns(kind, withCompany, lists),
    [kind, withCompany, lists],
  );
  const companyId = ownCompany?.id ?? list.query.companyId;
  const companyName =
    ownCompany?.name ??
    list.page?.rows.find((row) => row.companyId === companyId)?.companyName ??
    list.query.companyName;
  return (
    <RecordList
      list={list}
      label={kind ? `${demandKinds[kind].label}需求` : '服务需求'}
      columns={columns}
      filters={demandFilters(kind, withCompany)}
      steps={demandSteps(props)}
      detail={{ ...detailOf(props), render: (dialog) => <DemandDialog {...dialog} /> }}
      toolbar={
        onExport && (
          <DownloadButton fetchFile={() => onExport(list.filters)}>导出全部</DownloadButton>
        )
      }
      adding={
        kind &&
        onAdd && {
          dialog: (onClose) => (
            <DemandFormDialog
              kind={kind}
              company={companyId && companyName ? { value: companyId, label: companyName } : null}
              contact={props.defaultContact}
              searchCompanies={ownCompany ? undefined : props.searchCompanies}
              upload={props.upload}
              onAdd={onAdd}
              onClose={onClose}
            />
          ),
        }
      }
    />
  );
}
