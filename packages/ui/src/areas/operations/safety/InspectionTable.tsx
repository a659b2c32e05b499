import type {
  BatchOutcome,
  FaultySheet,
  Inspection,
  InspectionEdit,
  NewInspection,
  Page,
  SafetyFilters,
  SafetyImportReport,
  SafetyQuery,
  UnsavedCompany,
} from '@biopark/domain/internal';
import { useMemo, useRef, useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import type { ImportSheet } from '../../../patterns/imports/importTypes.ts';
import { sheetsOf, type SheetProps } from '../../../patterns/imports/SheetButtons.tsx';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { useDeletion } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { useActions } from '../../../patterns/workflow/useActions.tsx';
import { hazardSteps, type HazardStepProps } from './hazardSteps.tsx';
import { inspectionColumns, inspectionFilters } from './inspectionColumns.tsx';

const InspectionDialog = onDemand(
  async () => (await import('./InspectionDialog.tsx')).InspectionDialog,
);
const UnsavedCompaniesDialog = onDemand(
  async () => (await import('./UnsavedCompaniesDialog.tsx')).UnsavedCompaniesDialog,
);

/** What recording and editing need. */
export interface InspectionEditing {
  onAdd(inspection: NewInspection): Promise<unknown>;
  onEdit(edit: InspectionEdit): Promise<unknown>;
  /** Fetches an inspection whole: a filtered list shows only some of its hazards. */
  loadInspection(id: string): Promise<Inspection>;
  searchCompanies: SearchOptions;
  upload: UploadFile;
}

export interface InspectionTableProps
  extends
    ListProps<Page<Inspection>, SafetyQuery>,
    Omit<SheetProps<SafetyFilters>, 'onImport'>,
    Omit<HazardStepProps, 'answering'> {
  /** Without it there is no 新增检查 and no 编辑. */
  editing?: InspectionEditing;
  /** Without it there is no 导入. */
  onImport?(...sheet: Parameters<ImportSheet>): Promise<SafetyImportReport>;
  /** Deletes an inspection with all its hazards. Without it there is no 删除. */
  onDelete?(id: string): Promise<BatchOutcome>;
  /** With it the toast after a deletion offers 撤销. */
  onRestore?(id: string): Promise<BatchOutcome>;
}

const ofOne = (action: ((id: string) => Promise<BatchOutcome>) | undefined) =>
  action && (([id = '']: string[]) => action(id));

/** Safety inspections, each merged over the rows of its hazards. After a write the host supplies the new `page`. */
export function InspectionTable(props: InspectionTableProps) {
  const { editing, onImport } = props;
  const list = useListController(props);
  const { attempt } = useFeedback();
  const { steps, detail } = hazardSteps(props);
  const { open, dialogs } = useActions(steps, { detail });
  const [form, setForm] = useState<{ inspection?: Inspection; hazardId?: string }>();
  const [unsaved, setUnsaved] = useState<{ companies: UnsavedCompany[]; sheet?: FaultySheet }>();
  const previewedFaults = useRef<FaultySheet | undefined>(undefined);
  const { deleteStep } = useDeletion({
    onDelete: ofOne(props.onDelete),
    onRestore: ofOne(props.onRestore),
  });

  const edit = useStable((id: string, hazardId?: string) =>
    attempt(async () => setForm({ inspection: await editing?.loadInspection(id), hazardId })),
  );
  const editable = editing !== undefined;
  const columns = useMemo(
    () => inspectionColumns(open, editable ? edit : undefined),
    [open, editable, edit],
  );
  const labelOf = ({ companyName, checkTime, dangerCount }: Inspection) =>
    `${companyName} ${checkTime} 的检查记录${dangerCount > 0 ? `及其全部 ${dangerCount} 项隐患` : ''}`;

  const importSheet: ImportSheet | undefined =
    onImport &&
    (async (file, options) => {
      const report = await onImport(file, options);
      // Only a preview carries the faulty rows as a workbook.
      if (options.dryRun) previewedFaults.current = report.preview.faultySheet;
      else if (report.notInSavedList.length > 0)
        setUnsaved({ companies: report.notInSavedList, sheet: previewedFaults.current });
      return report;
    });

  const { companyId, searchWords } = list.query;
  const company = companyId && searchWords ? { value: companyId, label: searchWords } : null;
  return (
    <>
      <RecordList
        list={list}
        label="安全检查记录"
        columns={columns}
        filters={inspectionFilters}
        steps={[deleteStep(labelOf)]}
        sheets={{ ...sheetsOf(props), subject: '安全检查记录', onImport: importSheet }}
        adding={
          editing && {
            label: '新增检查',
            dialog: (onClose) => (
              <InspectionDialog
                inspection={undefined}
                company={company}
                editing={editing}
                onClose={onClose}
              />
            ),
          }
        }
      />
      {dialogs}
      {editing && form && (
        <Renewable record={form.inspection} from={editing.loadInspection}>
          {(inspection) => (
            <InspectionDialog
              {...form}
              inspection={inspection}
              company={company}
              editing={editing}
              onClose={() => setForm(undefined)}
            />
          )}
        </Renewable>
      )}
      {unsaved && <UnsavedCompaniesDialog {...unsaved} onClose={() => setUnsaved(undefined)} />}
    </>
  );
}
