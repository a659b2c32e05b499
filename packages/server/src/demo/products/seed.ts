import { matchKey, toFen } from '@biopark/domain/internal';
import { newId } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import type { DemoPark } from '../demoPark.ts';
import { DEMO_BANKS, DEMO_CATEGORIES, DEMO_PRODUCTS } from './demoProducts.ts';

const DAY_MS = 86_400_000;

export async function seedProducts({ db, now, months, names, users }: DemoPark): Promise<void> {
  /** Before any application, and a day apart so that ids keep the order of the lists. */
  const born = (place: number) => new Date(now.getTime() - (months * 31 + 30 - place) * DAY_MS);
  const banks = DEMO_BANKS.map((bank, place) => ({ ...bank, id: newId(born(place)) }));
  const categories = DEMO_CATEGORIES.map((name, place) => ({
    id: newId(born(place)),
    name,
    nameKey: matchKey(name),
    sortOrder: place + 1,
  }));
  const products = DEMO_PRODUCTS.map((product, place) => ({ ...product, id: newId(born(place)) }));

  await insertAll(db, 'productCategories', categories);
  await insertAll(
    db,
    'banks',
    banks.map(({ id, name, available, reviewer }, place) => ({
      id,
      name,
      nameKey: matchKey(name),
      contactName: users.get(reviewer ?? '')?.realname ?? '许文静',
      contactPhone: names.mobile(),
      available,
      createdAt: born(place).toISOString(),
    })),
  );
  await insertAll(
    db,
    'bankUsers',
    banks.flatMap(({ id, reviewer }) => {
      const user = users.get(reviewer ?? '');
      return user ? [{ userId: user.id, bankId: id }] : [];
    }),
  );
  await insertAll(
    db,
    'loanProducts',
    categories.flatMap((category) =>
      products
        .filter((product) => product.category === category.name)
        .map((product) => ({
          id: product.id,
          productName: product.productName,
          nameKey: matchKey(product.productName),
          categoryId: category.id,
          summary: product.summary,
          minAmountFen: toFen(product.amount[0], '万元'),
          maxAmountFen: toFen(product.amount[1], '万元'),
          minRate: product.rate[0],
          maxRate: product.rate[1],
          maxTermMonths: product.maxTermMonths,
          guarantee: product.guarantee,
          conditions: ['在园区注册并实际经营', ...product.conditions].join('\n'),
          materials: ['营业执照', '近三期审计报告或财务报表', ...product.materials].join('\n'),
          available: product.retired ? 0 : 1,
          createdAt: born(products.indexOf(product)).toISOString(),
        })),
    ),
  );
  await insertAll(
    db,
    'productBanks',
    products.flatMap((product) =>
      banks
        .filter((_, place) => product.banks.includes(place))
        .map((bank) => ({ productId: product.id, bankId: bank.id })),
    ),
  );
  const follower = users.get('tenant1');
  if (follower)
    await insertAll(
      db,
      'productFollows',
      products.slice(1, 2).map(({ id }) => ({ productId: id, userId: follower.id })),
    );
}
