import {
  RENT_CYCLES,
  rentCycleLabels,
  type Contract,
  type ContractInput,
  type RentCycle,
} from '@biopark/domain/internal';
import { contractFormSchema } from '@biopark/domain/internal/schemas';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Select } from '../../../foundation/inputs/Select.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';
import { CompanyField } from '../../../patterns/form/CompanyField.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { LeaseRoomsInput, type LoadLeaseRooms } from './LeaseRoomsInput.tsx';
import { PayeeField, type LoadPayees } from './PayeeField.tsx';

interface ContractFormDialogProps {
  /** Absent for a new one. */
  contract?: Contract;
  searchCompanies: SearchOptions;
  loadPayees: LoadPayees;
  loadRooms: LoadLeaseRooms | undefined;
  upload: UploadFile | undefined;
  onSave(input: ContractInput): Promise<unknown>;
  onClose(): void;
}

const cycles = RENT_CYCLES.map((cycle) => ({ value: `${cycle}`, label: rentCycleLabels[cycle] }));

const valuesOf = (contract: Contract | undefined) => ({
  company: contract ? { value: contract.companyId, label: contract.tenantName } : null,
  contractNo: contract?.contractNo ?? '',
  signDate: contract?.signDate ?? '',
  startDate: contract?.startDate ?? '',
  endDate: contract?.endDate ?? '',
  contractAmount: contract?.contractAmount ?? '',
  cycle: `${contract?.cycleMonths ?? 3}`,
  billFrom: contract?.billFrom ?? '',
  portfolioName: contract?.portfolioName ?? '',
  buildingName: contract?.buildingName ?? '',
  roomNumber: contract?.roomNumber ?? '',
  roomIds: contract?.rooms?.map(({ id }) => id) ?? [],
  files: contract?.files ?? [],
  areaSize: contract?.areaSize ?? '',
  accountNo: contract?.accountNo ?? '',
});

export function ContractFormDialog(props: ContractFormDialogProps) {
  const { contract, searchCompanies, loadPayees, loadRooms, upload, onSave, onClose } = props;
  const approved = contract?.auditStatusKey === '1';
  const rejected = contract?.auditStatusKey === '-1';
  const term = { required: true, half: true, disabled: approved };
  return (
    <FormDialog
      title={contract ? '编辑合同' : '新增合同'}
      size="large"
      successMessage={contract ? '修改成功' : '添加成功'}
      submitLabel={rejected ? '重新提交' : undefined}
      schema={contractFormSchema}
      initial={valuesOf(contract)}
      onSubmit={({ company, cycle, roomIds, files, ...fields }) =>
        onSave({
          ...fields,
          ...(loadRooms && { roomIds }),
          ...(upload && { fileIds: files.map(({ id }) => id) }),
          companyId: company?.value,
          cycleMonths: Number(cycle) as RentCycle,
        })
      }
      onClose={onClose}
    >
      {approved && <Alert tone="info">合同已通过审核，生成账单所依据的条款不能再修改。</Alert>}
      {rejected && <Alert tone="danger">驳回原因：{contract.auditOpinion}</Alert>}
      <CompanyField search={approved ? undefined : searchCompanies} />
      <Field name="contractNo" label="合同编号" {...term} />
      <Field name="signDate" label="签订日期" half input={DateInput} />
      <Field name="startDate" label="开始日期" input={DateInput} {...term} />
      <Field name="endDate" label="结束日期" input={DateInput} {...term} />
      <Field
        name="contractAmount"
        label="合同金额"
        format="decimal"
        suffix="元"
        hint="整个合同期的租金总额，按月均摊到各期"
        {...term}
      />
      <Field name="cycle" label="付款周期" input={Select} options={cycles} {...term} />
      {loadRooms && (
        <Field
          name="roomIds"
          label="租赁房间"
          input={LeaseRoomsInput}
          load={loadRooms}
          contract={contract}
          hint="勾选后自动填写楼宇、房间号和面积。场地不是已登记的房间时，直接在下方填写"
        />
      )}
      <Field name="portfolioName" label="项目名称" half />
      <Field name="buildingName" label="楼宇" half />
      <Field name="roomNumber" label="房间号" required half />
      <Field name="areaSize" label="面积" half format="decimal" suffix="㎡" />
      <PayeeField load={loadPayees} />
      <Field
        name="billFrom"
        label="出账起始日"
        input={DateInput}
        disabled={approved}
        hint="补录在租合同时填写：在此之前结束的账期不生成账单"
      />
      {upload && (
        <Field
          name="files"
          label="合同附件"
          input={UploadSlot}
          upload={upload}
          hint="签署后的合同，审核通过后也可补传；企业在“我的租约”中可以查看"
        />
      )}
    </FormDialog>
  );
}
