import {
  type Contract,
  type ContractDetail,
  type ContractInput,
  type RentCycle,
} from '@biopark/domain/internal';
import { contractFormSchema } from '@biopark/domain/internal/schemas';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';
import { CompanyField } from '../../../patterns/form/CompanyField.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { renewalValuesOf, valuesOf } from './contractFormValues.ts';
import { termOf } from './contractParts.tsx';
import { LeaseRoomsInput, type LoadLeaseRooms } from './LeaseRoomsInput.tsx';
import { PayeeField, type LoadPayees } from './PayeeField.tsx';
import { PricingFields } from './PricingFields.tsx';
import { SchedulePreview } from './SchedulePreview.tsx';

interface ContractFormDialogProps {
  /** Absent for a new one. */
  contract?: Contract;
  /** The lease that a new one renews. */
  renewing?: ContractDetail;
  searchCompanies: SearchOptions;
  loadPayees: LoadPayees;
  loadRooms: LoadLeaseRooms | undefined;
  upload: UploadFile | undefined;
  onSave(input: ContractInput): Promise<unknown>;
  onClose(): void;
}

export function ContractFormDialog(props: ContractFormDialogProps) {
  const { contract, renewing, searchCompanies, loadPayees, loadRooms, upload, onSave, onClose } =
    props;
  const approved = contract?.auditStatusKey === '1';
  const rejected = contract?.auditStatusKey === '-1';
  const term = { required: true, half: true, disabled: approved };
  const changed = Boolean(contract?.stages);
  const keepsArea = approved && Boolean(contract.unitPrice);
  const adding = renewing
    ? { title: '续租', done: '已提交续租，待审核' }
    : { title: '新增合同', done: '添加成功' };
  return (
    <FormDialog
      title={contract ? '编辑合同' : adding.title}
      size="large"
      successMessage={contract ? '修改成功' : adding.done}
      submitLabel={rejected ? '重新提交' : undefined}
      schema={contractFormSchema}
      initial={renewing ? renewalValuesOf(renewing) : valuesOf(contract)}
      onSubmit={({ company, cycle, roomIds, files, pricing: _pricing, freeMonths, ...fields }) =>
        onSave({
          ...fields,
          ...(loadRooms && { roomIds }),
          ...(upload && { fileIds: files.map(({ id }) => id) }),
          ...(renewing && { renewsId: renewing.id }),
          freeMonths: freeMonths ? Number(freeMonths) : undefined,
          companyId: company?.value,
          cycleMonths: Number(cycle) as RentCycle,
        })
      }
      onClose={onClose}
    >
      {approved && (
        <Alert tone="info">
          合同已通过审核，生成账单所依据的条款不能再修改。如需调整房间、面积或租金，请在详情中办理“变更”。
        </Alert>
      )}
      {rejected && <Alert tone="danger">驳回原因：{contract.auditOpinion}</Alert>}
      {renewing && (
        <Alert tone="info">
          续租合同 {renewing.contractNo}（{termOf(renewing)}
          ）。已带入它到期时的条款，请核对租期和租金。
        </Alert>
      )}
      <CompanyField
        search={approved || renewing || contract?.renewsNo ? undefined : searchCompanies}
      />
      <Field name="contractNo" label="合同编号" {...term} />
      <Field name="signDate" label="签订日期" half input={DateInput} />
      <Field name="startDate" label="开始日期" input={DateInput} {...term} />
      <Field name="endDate" label="结束日期" input={DateInput} {...term} />
      {loadRooms && !changed && (
        <Field
          name="roomIds"
          label="租赁房间"
          input={LeaseRoomsInput}
          load={loadRooms}
          contract={contract}
          keepsArea={keepsArea}
          hint="勾选后自动填写楼宇、房间号和面积。场地不是已登记的房间时，直接在下方填写"
        />
      )}
      <Field name="portfolioName" label="项目名称" half />
      <Field name="buildingName" label="楼宇" half disabled={changed} />
      <Field name="roomNumber" label="房间号" required half disabled={changed} />
      <Field
        name="areaSize"
        label="面积"
        half
        format="decimal"
        suffix="㎡"
        disabled={changed || keepsArea}
      />
      <PricingFields fixed={approved} />
      <PayeeField load={loadPayees} />
      <Field
        name="billFrom"
        label="出账起始日"
        input={DateInput}
        disabled={approved}
        hint="补录在租合同时填写：在此之前结束的账期不生成账单，押金记为已收"
      />
      {!approved && <SchedulePreview renewing={renewing} />}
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
