import type { FollowableProduct, ManagedProduct } from '@biopark/domain/internal';

export const BANKS = [
  { id: 'chengjiang', bankName: '澄江银行科技支行', available: true },
  { id: 'haiyue', bankName: '海岳银行园区支行', available: true },
];

type AnyProduct = FollowableProduct & ManagedProduct;

export const product = (productName: string, changes: Partial<AnyProduct> = {}): AnyProduct => ({
  id: productName,
  productName,
  categoryId: 'credit',
  categoryName: '信用贷款',
  summary: '按在研管线和团队核定额度，尚未盈利的企业也可申请。',
  minAmount: '100',
  maxAmount: '3000',
  minRate: '3.2',
  maxRate: '4.35',
  maxTermMonths: 36,
  guarantee: '信用',
  conditions: '在园区注册并实际经营\n至少一条管线进入临床前研究',
  materials: '营业执照\n商业计划书',
  bankList: BANKS,
  bankIds: BANKS.map(({ id }) => id),
  onOffer: true,
  available: true,
  followed: false,
  followerNum: 4,
  version: 3,
  ...changes,
});

export const products = [
  product('研发贷'),
  product('人才贷', {
    maxAmount: '1000',
    minRate: '3.1',
    followed: true,
    bankList: BANKS.slice(1),
  }),
  product('订单贷', { minAmount: '20', maxAmount: '800', maxTermMonths: 9, materials: null }),
];
