import type { Consequence, UserRef } from '@biopark/domain/internal';
import { confirmedStep } from './confirmedStep.tsx';

export interface MembershipProps {
  /** Offers 解绑: the user leaves the company and keeps the login. */
  onUnbind?(user: UserRef): Promise<unknown>;
  /** What unbinding or deleting the user means for other records. @default nothing is listed */
  foreseeLeaving?(user: UserRef): Promise<Consequence[]>;
  /** Offers 设为超管, which moves the company's super administrator role to the user. */
  onTransfer?(user: UserRef): Promise<unknown>;
}

export const SUPER_ADMIN_LOCK = '请先把企业超级管理员转让给其他用户';

export const membershipSteps = ({ onUnbind, foreseeLeaving, onTransfer }: MembershipProps) => ({
  unbind: confirmedStep(onUnbind, {
    label: '解绑',
    message: '您确定要解绑吗？',
    effect: '将立即无法访问企业的数据，账号本身保留。',
    danger: true,
    done: '解绑成功',
    foresee: foreseeLeaving,
  }),
  transfer: confirmedStep(onTransfer, {
    label: '设为超管',
    message: '确定转让企业超级管理员吗？',
    effect: '将成为企业超级管理员，原超级管理员改为企业管理员。',
    done: '转让成功',
  }),
});
