import { addDays, addMonths, endOfMonth, formatPeriod } from '@biopark/domain/internal';
import * as XLSX from '@e965/xlsx';

export const SHEET_ROWS = 100_000;
/** The sheet's bills lie before the seeded ones. */
export const LAST_MONTH = '2009.12';

const MONTHS = 100;
const serialOf = (date: string) => Date.parse(date) / 86_400_000 + 25_569;

/** Water bills for 1,000 rooms and 100 months as Excel saves them, nine in ten of them paid. */
export function largeSheet(companies: string[]): Uint8Array<ArrayBuffer> {
  const rooms = SHEET_ROWS / MONTHS;
  const rows = Array.from({ length: SHEET_ROWS }, (_, index) => {
    const room = index % rooms;
    const start = addMonths('2009-12-01', -Math.floor(index / rooms));
    const tenths = 100 + ((index * 7919) % 120_011);
    return [
      companies[room % companies.length],
      `R${room}`,
      formatPeriod({ start, end: endOfMonth(start) }),
      tenths / 10,
      (tenths * 45) / 100,
      { t: 'n', v: serialOf(addDays(endOfMonth(start), 15)), z: 'yyyy-mm-dd' },
      index % 10 === 0 ? '未支付' : '已支付',
    ];
  });
  const header = ['企业名称', '房间号', '账期', '用量', '费用', '缴费日期', '缴费状态'];
  const book = XLSX.utils.book_new(XLSX.utils.aoa_to_sheet([header, ...rows], { dense: true }));
  const options = { type: 'array', bookType: 'xlsx', bookSST: true, compression: true } as const;
  return new Uint8Array(XLSX.write(book, options) as ArrayBuffer);
}
