import { fromFen, type LoanState, type ProductLimits } from '@biopark/domain/internal';
import type { Db, Tables } from '../../../platform/db/store.ts';
import { banksOffering } from './forms.ts';
import type { DecisionRecord, LoanRecord } from './tables.ts';

export const RETIREMENT_STEP = '产品或银行变动';

/** Submitted, and not yet with the banks. */
export const IN_FIRST_ROUND: readonly LoanState[] = [1001, 1006, 1007];

export const isUndecided = ({ state }: DecisionRecord): boolean => state !== 1004 && state !== 1005;

type Choice = Pick<Tables['loanChoices'], 'productId' | 'lostBankIds'>;

export const lostBanksOf = ({ lostBankIds }: Choice) => JSON.parse(lostBankIds ?? '[]') as string[];

/** Fetches some products as they are today, and gives what that means for an application. */
export async function productsToday(db: Db, productIds: string[]) {
  const ids = ['', ...new Set(productIds)];
  const products = await db
    .selectFrom('loanProducts')
    .select([
      'id',
      'available',
      'minAmountFen',
      'maxAmountFen',
      'minRate',
      'maxRate',
      'maxTermMonths',
    ])
    .where('id', 'in', ids)
    .execute();
  const offering = await banksOffering(db, ids);
  const banks = await db.selectFrom('banks').select(['id', 'name']).orderBy('id').execute();

  function limitsOf(productId: string): ProductLimits | undefined {
    const product = products.find(({ id }) => id === productId);
    return (
      product && {
        minAmount: fromFen(product.minAmountFen, '万元'),
        maxAmount: fromFen(product.maxAmountFen, '万元'),
        minRate: product.minRate,
        maxRate: product.maxRate,
        maxTermMonths: product.maxTermMonths,
      }
    );
  }

  /** `decisions` are those on this product that the viewer may know of. */
  function noticeOf(
    { state }: LoanRecord,
    choice: Choice,
    decisions: DecisionRecord[],
  ): string | null {
    if (state === 1000 || state === 1003 || state === 1010) return null;
    const inService = offering.flatMap(({ productId, bankId }) =>
      productId === choice.productId ? bankId : [],
    );
    const waiting = IN_FIRST_ROUND.includes(state);
    if (!waiting && decisions.length === 0) return '初审通过时已没有承办银行，未送银行审批';
    if (waiting && inService.length === 0) return '已没有承办银行，不会送银行审批';
    const open = decisions.filter((decision) => isUndecided(decision));
    if (!waiting && open.length === 0) return null;
    const counted = waiting ? lostBanksOf(choice) : open.map(({ bankId }) => bankId);
    const gone = banks
      .filter(({ id }) => counted.includes(id) && !inService.includes(id))
      .map(({ name }) => name)
      .join('、');
    if (gone) return `${gone}已停止承办，${waiting ? '只送其余银行审批' : '已送审的照常办理'}`;
    if (products.find(({ id }) => id === choice.productId)?.available) return null;
    return state === 1006 ? '已下架，重新提交时请改选产品' : '已下架，本申请照常办理';
  }

  return { limitsOf, noticeOf };
}

export type ProductsToday = Awaited<ReturnType<typeof productsToday>>;
