import {
  gradingProgrammeLabels,
  programmeOfLine,
  type Company,
  type GradedApplication,
  type GradingLine,
  type GradingQuery,
  type NewGradedApplication,
  type Page,
} from '@biopark/domain/internal';
import { useMemo } from 'react';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { detailOf } from '../../../patterns/workflow/useActions.tsx';
import { gradingColumns, gradingFilters } from './gradingColumns.tsx';
import { gradingSteps, type GradingStepCallbacks } from './gradingSteps.tsx';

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
  const { line, onAdd } = props;
  const programme = line ? programmeOfLine(line) : 'industrial';
  const list = useListController(props);
  const columns = useMemo(() => gradingColumns(programme), [programme]);
  const label = gradingProgrammeLabels[programme];
  return (
    <RecordList
      list={list}
      label={label}
      columns={columns}
      filters={gradingFilters(programme, { withLine: !line, forStaff: Boolean(props.onCheck) })}
      steps={gradingSteps(props)}
      detail={{
        ...detailOf(props),
        render: (dialog) => <GradingDialog {...dialog} title={`${label}详情`} />,
      }}
      adding={
        onAdd && {
          label: `填写${label}`,
          dialog: (onClose) => (
            <ApplyDialog
              programme={programme}
              line={line ?? list.query.line}
              ownCompany={props.ownCompany}
              searchCompanies={props.searchCompanies}
              contact={props.defaultContact}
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
