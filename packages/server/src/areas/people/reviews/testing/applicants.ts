import { paintPng } from '../../../../platform/files/paintPng.ts';

/** Demo users without a company: one has not applied yet, the other has been rejected. */
export const NEWCOMER = '13900000001';
export const REJECTED = '13900000002';

export const uploadPicture = async (api, name = '标志.png') =>
  (await api.files.upload(new File([paintPng(2, 2, () => [0, 0, 0])], name))).id;

export const refusedFields = (promise) =>
  promise.then(
    () => 'accepted',
    (error) => error.details.fieldErrors ?? error.message,
  );
