import {
  RENEWAL_LEAD_DAYS,
  type Contract,
  type ContractDetail,
  type ContractEdit,
  type ContractFilters,
  type ContractInput,
  type ContractQuery,
  type ContractTermination,
  type MissingBillChoice,
  type Page,
  type TerminationCorrection,
  type TerminationWithdrawal,
} from '@biopark/domain/internal';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { sheetsOf, type SheetProps } from '../../../patterns/imports/SheetButtons.tsx';
import type { ListAdaptations } from '../../../patterns/list/adaptations.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { ListProps, Selectable } from '../../../patterns/list/listTypes.ts';
import { useDeletion, type DeletionProps } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { withDetail, type Action, type Actions } from '../../../patterns/workflow/action.ts';
import {
  addDialog,
  editStep,
  type RecordFormProps,
} from '../../../patterns/workflow/EditableList.tsx';
import {
  ReviewedRecords,
  type ReviewCallbacks,
  type ReviewKind,
} from '../../../patterns/workflow/ReviewList.tsx';
import { settlementStep } from '../leaseSettlements/settlementStep.tsx';
import type { LeaseSettling } from '../leaseSettlements/settlementTypes.ts';
import { changeSteps, type LeaseChanging } from './changeSteps.tsx';
import { contractColumns } from './contractColumns.tsx';
import { ContractDetailView } from './ContractDetailView.tsx';
import { contractFilters, contractLabel } from './contractParts.tsx';
import type { LoadLeaseRooms } from './LeaseRoomsInput.tsx';
import type { LoadPayees } from './PayeeField.tsx';
import type { PreviewTermination } from './BillEffects.tsx';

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
  /** Offers the registered rooms. @default the premises are typed */
  loadRooms?: LoadLeaseRooms;
  /** Stores a signed contract, such as `api.files.upload`. @default none can be attached */
  upload?: UploadFile;
  /** Adds a contract that names the lease which it renews. @default no 续租 */
  onRenew?(input: ContractInput): Promise<unknown>;
}

export interface ContractTableProps
  extends
    ListProps<Page<Contract>, ContractQuery>,
    ListAdaptations<Contract>,
    ReviewCallbacks<ContractDetail>,
    SheetProps<ContractFilters>,
    Pick<DeletionProps, 'onDelete'> {
  /** Without it contracts cannot be added or edited. */
  editing?: ContractEditing;
  /** Changes a lease's rooms, area or price from a day on. @default no 变更 */
  changing?: LeaseChanging;
  /** Without it contracts cannot be ended early. */
  onTerminate?(termination: ContractTermination): Promise<unknown>;
  /** Gives what a termination, its correction or withdrawal does to the bills. @default not shown */
  previewTermination?: PreviewTermination;
  /** Moves a termination to another date. @default no 更正终止 */
  onCorrectTermination?(correction: TerminationCorrection): Promise<unknown>;
  /** Lets a terminated lease run on. @default no 撤销终止 */
  onWithdrawTermination?(withdrawal: TerminationWithdrawal): Promise<unknown>;
  /** Settles a lease that has ended, such as `api.leaseSettlements`. @default no 结算 */
  settling?: LeaseSettling;
  /** Raises instalments that the detail shows as missing. @default no 补出 */
  onRaiseBills?(choice: MissingBillChoice): Promise<unknown>;
  /** Leads to an approved contract's rent bills. Without it there is no 账单. */
  onOpenBills?(contract: Contract): void;
}

const filters: FilterField<ContractQuery>[] = [
  ...contractFilters('合同期限'),
  {
    kind: 'select',
    name: 'attention',
    label: '待办事项',
    options: [
      { value: 'ending', label: `${RENEWAL_LEAD_DAYS} 天内到期，未续租` },
      { value: 'changing', label: '有待审核的变更' },
    ],
  },
];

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

const isApproved = (contract: Contract) => contract.auditStatusKey === '1';

const maySettle = (contract: Contract) =>
  !contract.settlementNo && (contract.terminatedOn || contract.contractStatusKey === 'expired');

function terminationSteps(props: ContractTableProps): Actions<Contract> {
  const { previewTermination, onTerminate, onCorrectTermination, onWithdrawTermination } = props;
  const dialog: Action<Contract>['dialog'] = (contract, { onClose }) => (
    <TerminationDialog
      contract={contract}
      preview={previewTermination}
      onClose={onClose}
      onSubmit={async (termination) =>
        contract.terminatedOn
          ? onCorrectTermination?.({ ...termination, version: contract.version })
          : onTerminate?.(termination)
      }
    />
  );
  return [
    onTerminate && {
      id: 'terminate',
      label: '终止',
      danger: true,
      when: (contract) => isApproved(contract) && !contract.terminatedOn,
      dialog,
    },
    onCorrectTermination && {
      id: 'amendTermination',
      label: '更正终止',
      when: (contract) => contract.terminatedOn,
      dialog,
    },
    onWithdrawTermination && {
      id: 'undoTermination',
      label: '撤销终止',
      when: (contract) => contract.terminatedOn,
      dialog: (contract, { onClose }) => (
        <WithdrawalDialog
          contract={contract}
          preview={previewTermination}
          onClose={onClose}
          onSubmit={({ reason }) =>
            onWithdrawTermination({ id: contract.id, version: contract.version, reason })
          }
        />
      ),
    },
  ];
}

/** The row offers it only while the lease's end is near. */
function renewalStep({ editing, loadDetail }: ContractTableProps): Action<Contract> | undefined {
  if (!editing?.onRenew) return undefined;
  const { onRenew, searchCompanies, loadPayees, loadRooms, upload } = editing;
  return {
    id: 'renew',
    label: '续租',
    place: (contract) => (contract.endsSoon ? 'both' : 'footer'),
    secondary: true,
    when: (contract) => isApproved(contract) && !contract.terminatedOn && !contract.renewalNo,
    ...withDetail<Contract, ContractDetail>(loadDetail, (contract, { onClose, finish }) => (
      <ContractFormDialog
        renewing={contract}
        searchCompanies={searchCompanies}
        loadPayees={loadPayees}
        loadRooms={loadRooms}
        upload={upload}
        onSave={(input) => finish(onRenew(input))}
        onClose={onClose}
      />
    )),
  };
}

/** The register of leases. Each action appears only when its callback is given. */
export function ContractTable(props: ContractTableProps) {
  const { editing, changing, onOpenBills, onRaiseBills, onDelete, loadDetail } = props;
  const list = useListController(props);
  const { deleteStep, deleteButton } = useDeletion(props, list);
  const raise =
    onRaiseBills &&
    (async (choice: MissingBillChoice) => {
      await onRaiseBills(choice);
      return loadDetail(choice.id, {});
    });
  const editor = editing && {
    ...editing,
    form: ({ record, onSubmit, onClose }: RecordFormProps<Contract, ContractInput>) => (
      <ContractFormDialog
        contract={record}
        searchCompanies={editing.searchCompanies}
        loadPayees={editing.loadPayees}
        loadRooms={editing.loadRooms}
        upload={editing.upload}
        onSave={onSubmit}
        onClose={onClose}
      />
    ),
  };
  return (
    <ReviewedRecords
      adapt={props}
      list={list}
      label="合同列表"
      columns={contractColumns}
      filters={filters}
      loadDetail={loadDetail}
      onDecide={props.onDecide}
      kind={{
        ...reviewed,
        renderDetail: (contract: ContractDetail) => (
          <ContractDetailView
            loaded={contract}
            onRaise={raise}
            changeEffects={changing?.loadEffects}
          />
        ),
      }}
      steps={[
        onOpenBills && { id: 'bills', label: '账单', when: isApproved, run: onOpenBills },
        editor && editStep(editor),
        renewalStep(props),
        ...(changing ? changeSteps(changing, loadDetail, editing?.loadRooms) : []),
        ...terminationSteps(props),
        props.settling && settlementStep(props.settling, maySettle),
        deleteStep<Contract>(contractLabel, { when: (contract) => !isApproved(contract) }),
      ]}
      selectable={onDelete && deletable}
      adding={editor && { variant: 'default', dialog: addDialog(editor) }}
      toolbar={deleteButton}
      sheets={{ ...sheetsOf(props), subject: '合同' }}
    />
  );
}
