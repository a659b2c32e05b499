import type { Page, Paging, StoredFile } from '@biopark/domain/internal';

export const COMPANIES = [
  '成都犇鑫生物科技有限公司',
  '岷澜医药（成都）有限公司',
  '四川青禾源基因技术有限公司',
  '成都沐杉医疗器械有限公司',
  '成都BioNexa细胞工程有限公司',
];

export const LONG_COMPANY =
  '成都高新区𠮷祥澄观精准医学检验与创新药物临床转化联合研究中心有限责任公司第二分公司';

export const never = <Result>() => new Promise<Result>(() => undefined);

export const failWith =
  (message: string, extra: object = {}) =>
  () =>
    Promise.reject(Object.assign(new Error(message), extra));

export const pageOf = <Row>(
  rows: Row[],
  { pageNum = 1, pageSize = 10 }: Partial<Paging> = {},
): Page<Row> => ({
  rows: rows.slice((pageNum - 1) * pageSize, pageNum * pageSize),
  total: rows.length,
});

export const searchCompanies = async (text: string) =>
  COMPANIES.map((label, index) => ({ value: `company-${index}`, label })).filter(({ label }) =>
    label.includes(text),
  );

export const storedFiles: StoredFile[] = [
  { id: 'picture', name: '营业执照.png', size: 482_000 },
  { id: 'report', name: '2025年度审计报告.pdf', size: 3_400_000 },
];

/** Draws a picture for any id but `broken` and `report`. */
export async function resolveFile(id: string): Promise<Blob> {
  if (id === 'broken') return new Blob(['?'], { type: 'image/png' });
  if (id === 'report') return new Blob(['%PDF-1.4'], { type: 'application/pdf' });
  const canvas = new OffscreenCanvas(480, 320);
  const pen = canvas.getContext('2d');
  for (const [step, fillStyle] of ['#e3f2f0', '#4ccbbb', '#0e7169'].entries()) {
    Object.assign(pen ?? {}, { fillStyle });
    pen?.fillRect(step * 90, step * 60, 480 - step * 180, 320 - step * 120);
  }
  return canvas.convertToBlob();
}

export const fileOf = (name: string, size = 2048) => new File([new Uint8Array(size)], name);
