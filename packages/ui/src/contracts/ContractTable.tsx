import {
  groupDigits,
  rentCycleLabels,
  type Contract,
  type ContractDetail,
  type ContractEdit,
  type ContractFilters,
  type ContractInput,
  type ContractQuery,
  type ContractTermination,
  type Page,
} from '@biopark/domain';
import { Plus, Trash2 } from 'lucide-react';
import { useCallback, useState } from 'react';
import { SheetButtons, type SheetProps } from '../imports/SheetButtons.tsx';
import type { SearchOptions } from '../inputs/SearchSelect.tsx';
import type { Column, ListProps, Selectable } from '../list/listTypes.ts';
import { useDeletion, type DeletionProps } from '../list/useDeletion.tsx';
import { useListController } from '../list/useListController.ts';
import { Button } from '../primitives/Button.tsx';
import { ReviewList, type ReviewCallbacks, type ReviewKind } from '../reviews/ReviewList.tsx';
import { onDemand } from '../state/onDemand.tsx';
import { useStable } from '../state/useStable.ts';
import { ContractDetailView } from './ContractDetailView.tsx';
import { auditTag, contractFilters, contractLabel, statusTag, termOf } from './contractParts.tsx';
import type { LoadPayees } from './PayeeField.tsx';
import { TwoLines } from './TwoLines.tsx';

const ContractFormDialog = onDemand(
  async () => (await import('./ContractFormDialog.tsx')).ContractFormDialog,
);
const TerminationDialog = onDemand(
  async () => (await import('./TerminationDialog.tsx')).TerminationDialog,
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
  /** Leads to an approved contract's rent bills. Without it there is no 账单. */
  onOpenBills?(contract: Contract): void;
}

const columns: Column<Contract>[] = [
  { id: 'contractNo', header: '合同编号', cell: (row) => row.contractNo },
  { id: 'tenantName', header: '企业名称', kind: 'prose', cell: (row) => row.tenantName },
  {
    id: 'term',
    header: '合同期限',
    cell: (row) => (
      <TwoLines
        first={termOf(row)}
        second={[
          row.signDate && `${row.signDate} 签订`,
          row.terminatedOn && `${row.terminatedOn} 终止`,
        ]
          .filter(Boolean)
          .at(-1)}
      />
    ),
  },
  {
    id: 'premises',
    header: '房间与面积',
    cell: (row) => (
      <TwoLines
        first={row.areaSize ? `${row.roomNumber} · ${groupDigits(row.areaSize)}㎡` : row.roomNumber}
        second={[row.portfolioName, row.buildingName].filter(Boolean).join(' ')}
      />
    ),
  },

  {
    id: 'contractAmount',
    header: '合同金额（元）',
    kind: 'number',
    cell: (row) => (
      <TwoLines first={groupDigits(row.contractAmount)} second={rentCycleLabels[row.cycleMonths]} />
    ),
  },
  { id: 'contractStatus', header: '合同状态', cell: statusTag },
  { id: 'auditStatus', header: '审核状态', cell: auditTag },
];

const filters = contractFilters('合同期限');

const deletable: Selectable<Contract> = {
  labelOf: contractLabel,
  whyNot: (row) => (row.auditStatusKey === '1' ? '已通过审核的合同不能删除' : null),
};

const kind: ReviewKind<Contract, ContractDetail> = {
  detailTitle: '合同详情',
  isPending: (row) => row.auditStatusKey === '0',
  labelOf: contractLabel,
  renderDetail: (contract) => <ContractDetailView contract={contract} />,
  warningsOf: (contract) => contract.warnings,
};

/** The register of leases. Each action appears only when its callback is given. */
export function ContractTable(props: ContractTableProps) {
  const { editing, onTerminate, onImport, onExport, onDownloadTemplate } = props;
  const list = useListController(props);
  const { deleteRow, deleteSelected } = useDeletion(list, props);
  const [form, setForm] = useState<{ contract?: Contract }>();
  const [ending, setEnding] = useState<Contract>();
  const openBills = useStable((contract: Contract) => props.onOpenBills?.(contract));
  const [mayEdit, mayEnd] = [editing !== undefined, onTerminate !== undefined];
  const [mayDelete, hasBills] = [props.onDelete !== undefined, props.onOpenBills !== undefined];

  const actions = useCallback(
    (contract: Contract) => {
      const approved = contract.auditStatusKey === '1';
      const running =
        approved && !contract.terminatedOn && contract.contractStatusKey !== 'expired';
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
          {mayEnd && running && (
            <Button variant="link" danger onClick={() => setEnding(contract)}>
              终止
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
    [hasBills, mayEdit, mayEnd, mayDelete, openBills, deleteRow],
  );

  const edited = form?.contract;
  return (
    <>
      <ReviewList
        list={list}
        label="合同列表"
        kind={kind}
        columns={columns}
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
        <ContractFormDialog
          contract={edited}
          searchCompanies={editing.searchCompanies}
          loadPayees={editing.loadPayees}
          onSave={(input) =>
            edited
              ? editing.onEdit({ ...input, id: edited.id, version: edited.version })
              : editing.onAdd(input)
          }
          onClose={() => setForm(undefined)}
        />
      )}
      {onTerminate && ending && (
        <TerminationDialog
          contract={ending}
          onTerminate={onTerminate}
          onClose={() => setEnding(undefined)}
        />
      )}
    </>
  );
}
