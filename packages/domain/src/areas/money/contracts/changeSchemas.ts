import { array, object } from 'yup';
import {
  decimalField,
  idField,
  optionalDate,
  optionalText,
  requiredText,
  versionField,
} from '../../../core/validation/fields.ts';
import { MAX_REJECTION_LENGTH } from '../../../core/workflow/review.ts';
import { MAX_PREMISES_LENGTH } from './contract.ts';
import { UNIT_PRICE_PLACES } from './leaseRent.ts';
import { MAX_LEASE_ROOMS, MAX_ROOM_TEXT_LENGTH } from './premises.ts';

/** What is left out stays as it is. `roomIds` alone also gives the building, the number and the area. */
export const leaseChangeTermsSchema = object({
  /** The first day of the new terms. */
  effectiveOn: optionalDate('变更生效日').required('请选择变更生效日'),
  roomIds: array(idField()).label('房间').max(MAX_LEASE_ROOMS, `最多选择${MAX_LEASE_ROOMS}个房间`),
  buildingName: optionalText('楼宇', MAX_PREMISES_LENGTH),
  roomNumber: optionalText('房间号', MAX_ROOM_TEXT_LENGTH),
  areaSize: decimalField('面积', 2),
  unitPrice: decimalField('租金单价', UNIT_PRICE_PLACES),
});

const reason = () => requiredText('变更原因', MAX_REJECTION_LENGTH);

export const leaseChangeFormSchema = leaseChangeTermsSchema.shape({
  roomNumber: requiredText('房间号', MAX_ROOM_TEXT_LENGTH),
  reason: reason(),
});

/** `id` is the contract's. */
export const leaseChangeQuestionSchema = leaseChangeTermsSchema.shape({ id: idField() });

export const leaseChangeSchema = leaseChangeQuestionSchema.shape({
  version: versionField(),
  reason: reason(),
});

export const leaseChangeWithdrawalSchema = object({
  id: idField(),
  reason: requiredText('原因', MAX_REJECTION_LENGTH),
});
