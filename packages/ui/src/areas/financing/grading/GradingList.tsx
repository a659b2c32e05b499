import {
  gradingProgrammeLabels,
  programmeOfLine,
  type Company,
  type GradedApplication,
  type GradingLine,
  type GradingQuery,
  type NewGradedApplication,
  type Page,
} from '@biopark/domain';
import { Plus } from 'lucide-react';
import { useCallback, useMemo, useState } from 'react';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { useOpenedRecord, type OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import { gradingColumns, gradingFilters } from './gradingColumns.tsx';
import { useGradingSteps, type GradingStepCallbacks } from './useGradingSteps.tsx';

const GradingDialog = onDemand(async () => (await import('./GradingDialog.tsx')).GradingDialog);
const ApplyDialog = onDemand(async () => (await import('./applicantDialogs.tsx')).ApplyDialog);

export interface GradingListProps
  extends
    ListProps<Page<GradedApplication>, GradingQuery>,
    GradingStepCallbacks,
    OpenedRecordProps {
  /** One industrial line, or incubation. @default all industrial lines */
  line?: GradingLine;
  /** The company that applies. Without it an industrial form asks for one. */
  ownCompany?: Company;
  /** Lets staff apply for a company. Without it the company is fixed. */
  searchCompanies?: SearchOptions;
  /** Prefills the form. @default empty fields */
  defaultContact?: Partial<Pick<NewGradedApplication, 'contacts' | 'tel'>>;
  /** Without it nobody can apply. */
  onAdd?(application: NewGradedApplication): Promise<unknown>;
}

/**
 * Applications that experts score, from submission to a confirmed grade. Each action appears only
 * when its callback is given. After a write the host supplies the new `page`.
 */
export function GradingList(props: GradingListProps) {
  const { line, loadDetail, onAdd } = props;
  const programme = line ? programmeOfLine(line) : 'industrial';
  const list = useListController(props);
  const [openedId, open] = useOpenedRecord(props);
  const [applying, setApplying] = useState(false);
  const { buttons, dialog } = useGradingSteps(props, () => open(null));
  const columns = useMemo(() => gradingColumns(programme), [programme]);
  const label = gradingProgrammeLabels[programme];

  const actions = useCallback(
    (application: GradedApplication) => (
      <>
        <Button variant="link" onClick={() => open(application.id)}>
          详情
        </Button>
        {buttons(application, 'row')}
      </>
    ),
    [buttons, open],
  );

  return (
    <>
      <ListView
        list={list}
        label={label}
        columns={columns}
        filters={gradingFilters(programme, { withLine: !line, forStaff: Boolean(props.onCheck) })}
        actions={actions}
        toolbar={
          onAdd && (
            <Button variant="primary" icon={<Plus />} onClick={() => setApplying(true)}>
              填写{label}
            </Button>
          )
        }
      />
      {openedId && (
        <GradingDialog
          key={openedId}
          title={`${label}详情`}
          load={(signal) => loadDetail(openedId, { signal })}
          actions={(application) => {
            const offered = buttons(application, 'footer');
            return offered.length > 0 && offered;
          }}
          onClose={() => open(null)}
        />
      )}
      {dialog}
      {onAdd && applying && (
        <ApplyDialog
          programme={programme}
          line={line ?? list.query.line}
          ownCompany={props.ownCompany}
          searchCompanies={props.searchCompanies}
          contact={props.defaultContact}
          upload={props.upload}
          onAdd={onAdd}
          onClose={() => setApplying(false)}
        />
      )}
    </>
  );
}
