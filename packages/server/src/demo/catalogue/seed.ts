import {
  addDays,
  fromFen,
  slotOf,
  type BookingStatus,
  type CatalogueMark,
  type CatalogueTag,
} from '@biopark/domain/internal';
import { columnsOf, listIn } from '../../areas/operations/catalogue/itemQueries.ts';
import { orderKinds } from '../../areas/operations/catalogue/orderHandlers.ts';
import type { ItemRow, TypeRow } from '../../areas/operations/catalogue/tables.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import { seedBookings, type PlannedBooking } from '../bookings/seedBookings.ts';
import type { DemoPark } from '../demoPark.ts';
import { storeEmblem } from '../pictures.ts';

const TYPES: [CatalogueTag, string, string[]][] = [
  [4, '分析仪器', []],
  [4, '细胞与分子', []],
  [4, '制备与纯化', []],
  [1, '药物发现', ['化合物合成', '活性筛选']],
  [1, '临床前研究', ['药代动力学', '安全性评价']],
  [2, '检验检测', ['理化检测', '微生物检测']],
  [2, '委托生产', ['中试放大']],
  [3, '注册申报', ['药品注册', '器械注册']],
  [3, '知识产权', ['专利代理']],
];

/** Name, category, price and, for a device, model, manufacturer and functions. */
const ITEMS: Record<CatalogueMark, string[]> = {
  device: [
    '高效液相色谱仪|分析仪器|180|LC-2600|锦仪科学|含量测定,杂质分析',
    '流式细胞仪|细胞与分子|300|FC-12|岚帆仪器|细胞分型,凋亡检测',
    '液质联用仪|分析仪器|450|TQ-8100|锦仪科学|定量分析,代谢物鉴定',
    '荧光定量PCR仪|细胞与分子|80|Q96|泊舟生物|基因表达,分型',
    '蛋白纯化系统|制备与纯化|150|PP-25|岚帆仪器|亲和层析,脱盐',
    '真空冷冻干燥机|制备与纯化|120|FD-5|原野制冷|样品冻干',
    '多功能酶标仪|分析仪器|60|MR-3|泊舟生物|吸光度,荧光',
    '超速离心机|制备与纯化|200|UC-100|原野制冷|外泌体分离',
  ],
  service: [
    '小分子定制合成|化合物合成|8000',
    '无菌与内毒素检查|微生物检测|1200',
    '大鼠药代动力学试验|药代动力学|26000',
    '二类器械注册辅导|器械注册|35000',
    '发明专利撰写与申请|专利代理|6500',
    '原料药中试放大|中试放大|120000',
  ],
};

/** The item, the applicant company, the status, and the days from today. */
const ORDERS: [number, number, BookingStatus, number][] = [
  [0, 2, 0, 2],
  [2, 0, 0, 3],
  [2, 1, 0, 3],
  [1, 2, 1, 1],
  [2, 0, 1, 1],
  [2, 0, 2, 5],
  [0, 2, 3, 4],
  [0, 2, 1, -12],
  [2, 1, 1, -35],
];

/** The first items have pictures; the others stand for imported rows. The last is off the shelf. */
const PICTURED = 4;

async function seedItems(
  park: DemoPark,
  mark: CatalogueMark,
  types: TypeRow[],
): Promise<ItemRow[]> {
  const { companies, names, random, now } = park;
  const rows: ItemRow[] = [];
  for (const [index, line] of ITEMS[mark].entries()) {
    const [name = '', typeName, price = '', num, buildCompany, functions] = line.split('|');
    const id = newId(new Date(now.getTime() - (60 + index) * 86_400_000));
    const owner = companies[index % Math.min(companies.length, 7)];
    const pictures =
      index < PICTURED ? [await storeEmblem(park, `${name}.png`, 'catalogueItem', id)] : [];
    rows.push({
      ...columnsOf({
        name,
        price,
        num,
        buildCompany,
        typeId: types.find((type) => type.name === typeName)?.id,
        mainFunc: functions?.split(','),
        address: num && `${owner?.rooms[0]?.number ?? '公共平台'} 仪器室`,
        companyId: owner?.id ?? '',
        contactName: names.person(),
        contactNum: `139${random.digits(8)}`,
        detail: num
          ? '按小时计费，含常规耗材。\n首次使用须由管理员陪同，请自备样品。'
          : '所列为起步价，按方案报价。\n接受预约后两个工作日内与您联系。',
      }),
      id,
      mark,
      pictureIds: JSON.stringify(pictures),
      available: index === ITEMS[mark].length - 1 ? 0 : 1,
      imported: index < PICTURED ? 0 : 1,
      version: 1,
      deletedAt: null,
    });
  }
  await insertAll(park.db, 'catalogueItems', rows);
  return rows;
}

const plannedOrders = ({ companies, today }: DemoPark, items: ItemRow[]): PlannedBooking[] =>
  ORDERS.flatMap(([itemIndex, companyIndex, status, days], index) => {
    const [item, company] = [items[itemIndex], companies[companyIndex]];
    if (!item || !company) return [];
    const { mark, num, buildCompany, address } = item;
    const isDevice = mark === 'device';
    return {
      mark,
      resourceId: item.id,
      title: item.name,
      ownerId: item.companyId,
      companyId: company.id,
      facts: {
        price: fromFen(item.price),
        ...(isDevice && { num, buildCompany, address, mainFunc: listIn(item.mainFunc) }),
      },
      slot: isDevice
        ? slotOf({ date: addDays(today, days), from: index % 2 ? '09:00' : '10:30', to: '12:00' })
        : undefined,
      status,
      daysAgo: index - Math.min(0, days),
      backup: index % 3 === 0 ? '共 12 个样品，希望本月内完成。' : undefined,
      reason: status === 2 ? '当周排期已满，请改约下周。' : undefined,
    };
  });

export async function seedCatalogue(park: DemoPark): Promise<void> {
  const typeRow = (tag: CatalogueTag, name: string, parentId: string | null): TypeRow => ({
    id: newId(park.now),
    tag,
    parentId,
    name,
    version: 1,
    deletedAt: null,
  });
  const types = TYPES.flatMap(([tag, name, minors]) => {
    const major = typeRow(tag, name, null);
    return [major, ...minors.map((minor) => typeRow(tag, minor, major.id))];
  });
  await insertAll(park.db, 'catalogueTypes', types);
  for (const mark of ['device', 'service'] as const)
    await seedBookings(
      park,
      orderKinds[mark],
      plannedOrders(park, await seedItems(park, mark, types)),
    );
}
