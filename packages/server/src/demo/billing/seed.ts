import {
  addDays,
  addMonths,
  endOfMonth,
  shiftDecimal,
  startOfMonth,
  startOfParkDay,
  type BillFamily,
  type CalendarDate,
} from '@biopark/domain/internal';
import {
  createPaidBills,
  type BillFacts,
  type NewBill,
  type PaidBill,
} from '../../areas/money/billing/createBills.ts';
import type { DemoCompany, DemoPark } from '../demoPark.ts';
import type { Random } from '../random.ts';
import { seedLedger } from './seedLedger.ts';

/** From this size a park is for measuring, and each company has every family's bill in each month. */
const BUSY_COMPANIES = 100;
/** Further back than the oldest lease of the contracts' seed starts. */
const LEASE_MONTHS = 14;

interface Occasion {
  company: DemoCompany;
  /** The company's place in the park. */
  index: number;
  /** How much it uses, in tenths of a ton of water a month. */
  size: number;
  month: CalendarDate;
  /** How many months ago that was. */
  age: number;
  busy: boolean;
  random: Random;
}

type Maker = (occasion: Occasion) => (Partial<BillFacts> & Pick<BillFacts, 'cost'>) | false;

const metered =
  (scale: number, fenPerTenth: number): Maker =>
  ({ size, random }) => {
    const tenths = Math.round(size * scale * (0.7 + random.next() * 0.6));
    return { usage: shiftDecimal(String(tenths), -1), cost: tenths * fenPerTenth };
  };

/** A company's bill of each family for one month, if it has one. The prices are invented. */
const makers: Record<BillFamily, Maker> = {
  water: metered(1, 45),
  wattage: metered(12, 8),
  propertyManage: ({ size }) => ({ cost: 120_000 + size * 60 }),
  ground: ({ index, busy, company }) =>
    (busy || index % 5 === 0) && {
      item: `${company.rooms[0]?.building}危化品暂存间`,
      cost: 80_000 + index * 5000,
    },
  meetingRoom({ index, busy, month, random }) {
    const day = addDays(month, random.between(0, 27));
    return (
      (busy || index % 4 === 0) && {
        item: random.pick(['第一会议室', '第二会议室', '路演大厅']),
        periodStart: day,
        periodEnd: day,
        useTime: `${day} ${random.pick(['09:00-11:00', '09:30-12:00', '14:00-17:00'])}`,
        extraService: random.pick([null, '茶歇', '投影、视频会议']),
        cost: random.between(2, 12) * 10_000,
      }
    );
  },
  device: ({ index, busy, random }) =>
    (busy || index % 6 === 1) && {
      item: random.pick(['高效液相色谱仪', '流式细胞仪', '超低温冰箱', '荧光定量 PCR 仪']),
      cost: random.between(8, 60) * 10_000,
    },
  rent: ({ index, busy, age, month, size }) =>
    busy &&
    age > LEASE_MONTHS && {
      billNo: `ZD${month.replaceAll('-', '')}-${index + 1}`,
      billTypeName: '租金',
      cost: 600_000 + size * 300,
    },
};

async function seedMonth(park: DemoPark, family: BillFamily, age: number, sizes: number[]) {
  const { db, random, companies, today, now } = park;
  const month = addMonths(startOfMonth(today), -age);
  const periodEnd = endOfMonth(month);
  const issued = new Date(startOfParkDay(addDays(periodEnd, 1)));
  // The latest property bills still wait to be pushed.
  const draft = family === 'propertyManage' && age === 1;
  const pushedAt = draft ? null : issued.toISOString();
  const payDate = addDays(periodEnd, family === 'water' ? 15 : 25);
  const payDays = Array.from(
    { length: 16 },
    (_, days) => [addDays(periodEnd, days), today].sort()[0],
  );
  const busy = companies.length >= BUSY_COMPANIES;
  const entries: PaidBill[] = [];

  for (const [index, company] of [...companies.entries()].reverse()) {
    const [room] = company.rooms;
    const size = sizes[index] ?? 0;
    const made = makers[family]({ company, index, size, month, age, busy, random });
    if (!made || !room) continue;
    const bill: NewBill = {
      family,
      companyId: company.id,
      companyName: company.name,
      item: room.number,
      region: room.region,
      periodStart: month,
      periodEnd,
      payDate,
      pushedAt,
      ...made,
    };
    const paidOn = payDays[random.between(2, 15)];
    const share = random.chance(age === 1 ? 0.45 : age <= 3 ? 0.85 : 0.98)
      ? 1
      : random.chance(0.2)
        ? 0.5
        : 0;
    // The latest electricity bills are paid by receipt instead.
    const open = draft || (family === 'wattage' && age === 1);
    entries.push({ bill, amount: open ? 0 : Math.round(made.cost * share), paidOn });
  }
  await createPaidBills({ db, now, author: { id: null, realname: '演示数据' } }, entries, issued);
}

export async function seedBills(park: DemoPark): Promise<void> {
  const sizes = park.companies.map(() => park.random.pick([300, 800, 1500, 4000, 12_000]));
  for (const family of Object.keys(makers) as BillFamily[]) {
    for (let age = park.months; age >= 1; age--) await seedMonth(park, family, age, sizes);
  }
  await seedLedger(park);
}
