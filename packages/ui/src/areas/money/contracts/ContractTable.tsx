import type {
  Contract,
  ContractDetail,
  ContractEdit,
  ContractFilters,
  ContractInput,
  ContractQuery,
  ContractTermination,
  MissingBillChoice,
  Page,
  TerminationCorrection,
  TerminationWithdrawal,
} from '@biopark/domain';
import { Plus, Trash2 } from 'lucide-react';
import { useCallback, useMemo, useState } from 'react';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import { SheetButtons, type SheetProps } from '../../../patterns/imports/SheetButtons.tsx';
import type { ListProps, Selectable } from '../../../patterns/list/listTypes.ts';
import { useDeletion, type DeletionProps } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import {
  ReviewList,
  type ReviewCallbacks,
  type ReviewKind,
} from '../../../patterns/workflow/ReviewList.tsx';
import { contractColumns } from './contractColumns.tsx';
import { ContractDetailView } from './ContractDetailView.tsx';
import { contractFilters, contractLabel } from './contractParts.tsx';
import type { LoadPayees } from './PayeeField.tsx';
import type { PreviewTermination } from './TerminationEffects.tsx';

const ContractFormDialog = onDemand(
  async () => (await import('./ContractFormDialog.tsx')).ContractFormDialog,
);
const TerminationDialog = onDemand(
  async () => (await import('./TerminationDialog.tsx')).TerminationDialog,
);
const WithdrawalDialog = onDemand(
  async () => (await import('./TerminationDialog.tsx')).WithdrawalDialog,
);

/** What adding and editing need. */
export interface ContractEditing {
  onAdd(input: ContractInput): Promise<unknown>;
  onEdit(edit: ContractEdit): Promise<unknown>;
  searchCompanies: SearchOptions;
  loadPayees: LoadPayees;
}

export interface ContractTableProps
  extends
    ListProps<Page<Contract>, ContractQuery>,
    ReviewCallbacks<ContractDetail>,
    SheetProps<ContractFilters>,
    Pick<DeletionProps, 'onDelete'> {
  /** Without it contracts cannot be added or edited. */
  editing?: ContractEditing;
  /** Without it contracts cannot be ended early. */
  onTerminate?(termination: ContractTermination): Promise<unknown>;
  /** Gives what a termination, its correction or withdrawal does to the bills. @default not shown */
  previewTermination?: PreviewTermination;
  /** Moves a termination to another date. @default no 更正终止 */
  onCorrectTermination?(correction: TerminationCorrection): Promise<unknown>;
  /** Lets a terminated lease run on. @default no 撤销终止 */
  onWithdrawTermination?(withdrawal: TerminationWithdrawal): Promise<unknown>;
  /** Raises instalments that the detail shows as missing. @default no 补出 */
  onRaiseBills?(choice: MissingBillChoice): Promise<unknown>;
  /** Leads to an approved contract's rent bills. Without it there is no 账单. */
  onOpenBills?(contract: Contract): void;
}

const filters = contractFilters('合同期限');

const deletable: Selectable<Contract> = {
  labelOf: contractLabel,
  whyNot: (row) => (row.auditStatusKey === '1' ? '已通过审核的合同不能删除' : null),
};

const reviewed: Omit<ReviewKind<Contract, ContractDetail>, 'renderDetail'> = {
  detailTitle: '合同详情',
  isPending: (row) => row.auditStatusKey === '0',
  labelOf: contractLabel,
  warningsOf: (contract) => contract.warnings,
};

/** The register of leases. Each action appears only when its callback is given. */
export function ContractTable(props: ContractTableProps) {
  const { editing, onTerminate, onImport, onExport, onDownloadTemplate } = props;
  const { previewTermination, onCorrectTermination, onWithdrawTermination } = props;
  const list = useListController(props);
  const { deleteRow, deleteSelected } = useDeletion(list, props);
  const [form, setForm] = useState<{ contract?: Contract }>();
  const [ending, setEnding] = useState<Contract>();
  const [resuming, setResuming] = useState<Contract>();
  const openBills = useStable((contract: Contract) => props.onOpenBills?.(contract));
  const [mayEdit, mayEnd] = [editing !== undefined, onTerminate !== undefined];
  const [mayDelete, hasBills] = [props.onDelete !== undefined, props.onOpenBills !== undefined];
  const mayCorrect = onCorrectTermination !== undefined;
  const [mayResume, mayRaise] = [
    onWithdrawTermination !== undefined,
    props.onRaiseBills !== undefined,
  ];

  const raise = useStable(async (choice: MissingBillChoice) => {
    await props.onRaiseBills?.(choice);
    return props.loadDetail(choice.id, {});
  });
  const kind = useMemo(
    () => ({
      ...reviewed,
      renderDetail: (contract: ContractDetail) => (
        <ContractDetailView loaded={contract} onRaise={mayRaise ? raise : undefined} />
      ),
    }),
    [mayRaise, raise],
  );

  const actions = useCallback(
    (contract: Contract) => {
      const approved = contract.auditStatusKey === '1';
      const ended = Boolean(contract.terminatedOn);
      return (
        <>
          {hasBills && approved && (
            <Button variant="link" onClick={() => openBills(contract)}>
              账单
            </Button>
          )}
          {mayEdit && (
            <Button variant="link" onClick={() => setForm({ contract })}>
              编辑
            </Button>
          )}
          {mayEnd && approved && !ended && (
            <Button variant="link" danger onClick={() => setEnding(contract)}>
              终止
            </Button>
          )}
          {mayCorrect && ended && (
            <Button variant="link" onClick={() => setEnding(contract)}>
              更正终止
            </Button>
          )}
          {mayResume && ended && (
            <Button variant="link" onClick={() => setResuming(contract)}>
              撤销终止
            </Button>
          )}
          {mayDelete && !approved && (
            <Button
              variant="link"
              danger
              onClick={() => deleteRow({ id: contract.id, label: contractLabel(contract) })}
            >
              删除
            </Button>
          )}
        </>
      );
    },
    [hasBills, mayEdit, mayEnd, mayCorrect, mayResume, mayDelete, openBills, deleteRow],
  );

  const edited = form?.contract;
  return (
    <>
      <ReviewList
        list={list}
        label="合同列表"
        kind={kind}
        columns={contractColumns}
        filters={filters}
        loadDetail={props.loadDetail}
        onDecide={props.onDecide}
        actions={actions}
        selectable={mayDelete ? deletable : undefined}
        toolbar={
          <>
            {editing && (
              <Button icon={<Plus />} onClick={() => setForm({})}>
                新增
              </Button>
            )}
            {mayDelete && (
              <Button icon={<Trash2 />} onClick={() => void deleteSelected()}>
                批量删除
              </Button>
            )}
            <SheetButtons
              subject="合同"
              filters={list.filters}
              onImport={onImport}
              onExport={onExport}
              onDownloadTemplate={onDownloadTemplate}
            />
          </>
        }
      />
      {editing && form && (
        <Renewable record={edited} from={list}>
          {(contract) => (
            <ContractFormDialog
              contract={contract}
              searchCompanies={editing.searchCompanies}
              loadPayees={editing.loadPayees}
              onSave={(input) =>
                contract
                  ? editing.onEdit({ ...input, id: contract.id, version: contract.version })
                  : editing.onAdd(input)
              }
              onClose={() => setForm(undefined)}
            />
          )}
        </Renewable>
      )}
      {ending && (
        <Renewable record={ending} from={list}>
          {(contract) => (
            <TerminationDialog
              contract={contract}
              preview={previewTermination}
              onSubmit={async (termination) =>
                contract.terminatedOn
                  ? onCorrectTermination?.({ ...termination, version: contract.version })
                  : onTerminate?.(termination)
              }
              onClose={() => setEnding(undefined)}
            />
          )}
        </Renewable>
      )}
      {onWithdrawTermination && resuming && (
        <Renewable record={resuming} from={list}>
          {(contract) => (
            <WithdrawalDialog
              contract={contract}
              preview={previewTermination}
              onSubmit={({ reason }) =>
                onWithdrawTermination({ id: contract.id, version: contract.version, reason })
              }
              onClose={() => setResuming(undefined)}
            />
          )}
        </Renewable>
      )}
    </>
  );
}
