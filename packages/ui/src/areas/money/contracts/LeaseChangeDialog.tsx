import {
  describeUnitPrice,
  isCalendarDate,
  MAX_REJECTION_LENGTH,
  rentOfTerms,
  type ContractDetail,
  type LeaseChange,
  type LeaseChangeInput,
  type LeaseChangeQuestion,
} from '@biopark/domain/internal';
import {
  leaseChangeFormSchema,
  leaseChangeTermsSchema,
  terminationWithdrawalFormSchema,
  validate,
} from '@biopark/domain/internal/schemas';
import { useWatch } from 'react-hook-form';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { BillEffects, type PreviewBills } from './BillEffects.tsx';
import { contractLabel, termOf } from './contractParts.tsx';
import { LeaseRoomsInput, type LoadLeaseRooms } from './LeaseRoomsInput.tsx';

interface LeaseChangeDialogProps {
  contract: ContractDetail;
  loadRooms: LoadLeaseRooms | undefined;
  preview: PreviewBills<LeaseChangeQuestion>;
  onSubmit(change: LeaseChangeInput): Promise<unknown>;
  onClose(): void;
}

/** A change that was just rejected is offered again, to be put right. */
function valuesOf(contract: ContractDetail) {
  const last = contract.changes?.at(-1);
  const again = last?.state === 'rejected' ? last : undefined;
  const { buildingName, roomNumber, areaSize } = again ?? contract;
  return {
    effectiveOn: again?.from ?? '',
    roomIds: again?.roomIds ?? contract.rooms?.map(({ id }) => id) ?? [],
    buildingName: buildingName ?? '',
    roomNumber,
    areaSize: areaSize ?? '',
    unitPrice: again?.unitPrice ?? '',
    reason: again?.reason ?? '',
  };
}

function PriceField({ contract }: { contract: ContractDetail }) {
  const day = useWatch<{ effectiveOn: string }>({ name: 'effectiveOn' });
  const price = isCalendarDate(day) ? rentOfTerms(contract).unitPriceOn(day) : contract.unitPrice;
  return (
    <Field
      name="unitPrice"
      label="新的租金单价"
      half
      format="decimal"
      suffix="元/㎡/月"
      hint={
        price
          ? `不填则沿用 ${describeUnitPrice(price)}`
          : '不填则租金不变；填写后自生效日起按面积计租'
      }
    />
  );
}

function Effects({ contract, preview }: Pick<LeaseChangeDialogProps, 'contract' | 'preview'>) {
  const { value } = validate(leaseChangeTermsSchema, useWatch());
  return value ? (
    <BillEffects question={{ ...value, id: contract.id }} load={preview} />
  ) : (
    <Alert>填写生效日和新的条款后，这里列出账单的变化。通过审核后才生效。</Alert>
  );
}

/** Asks for other rooms, another area or another price from a day on. */
export function LeaseChangeDialog(props: LeaseChangeDialogProps) {
  const { contract, loadRooms, preview, onSubmit, onClose } = props;
  const { id, version } = contract;
  return (
    <FormDialog
      title="变更合同"
      size="large"
      submitLabel="提交审核"
      successMessage="已提交变更，待审核"
      schema={leaseChangeFormSchema}
      initial={valuesOf(contract)}
      onSubmit={(values) => onSubmit({ ...values, id, version })}
      onClose={onClose}
    >
      <Muted>
        {contractLabel(contract)}（{termOf(contract)}）
      </Muted>
      <Field
        name="effectiveOn"
        label="变更生效日"
        required
        input={DateInput}
        max={contract.endDate}
        hint="按新条款计租的第一天"
      />
      {loadRooms && (
        <Field
          name="roomIds"
          label="租赁房间"
          input={LeaseRoomsInput}
          load={loadRooms}
          contract={contract}
          startField="effectiveOn"
          hint="勾选变更后租用的全部房间"
        />
      )}
      <Field name="buildingName" label="楼宇" half />
      <Field name="roomNumber" label="房间号" required half />
      <Field name="areaSize" label="面积" half format="decimal" suffix="㎡" />
      <PriceField contract={contract} />
      <Field
        name="reason"
        label="变更原因"
        required
        input={TextArea}
        maxLength={MAX_REJECTION_LENGTH}
      />
      <Effects contract={contract} preview={preview} />
    </FormDialog>
  );
}

interface ChangeUndoingDialogProps {
  contract: ContractDetail;
  change: LeaseChange;
  effects: PreviewBills<string>;
  onSubmit(reason: string): Promise<unknown>;
  onClose(): void;
}

export const ChangeUndoingDialog = ({
  contract,
  change,
  effects,
  onSubmit,
  onClose,
}: ChangeUndoingDialogProps) => (
  <FormDialog
    title="撤销变更"
    size="large"
    successMessage="已撤销变更"
    schema={terminationWithdrawalFormSchema}
    initial={{ reason: '' }}
    onSubmit={({ reason }) => onSubmit(reason)}
    onClose={onClose}
  >
    <Muted>
      {contractLabel(contract)}，自 {change.from} 起的变更（{change.reason}）
    </Muted>
    <Field
      name="reason"
      label="撤销原因"
      required
      input={TextArea}
      maxLength={MAX_REJECTION_LENGTH}
    />
    <BillEffects question={change.id} load={effects} />
  </FormDialog>
);
