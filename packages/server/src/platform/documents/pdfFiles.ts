import type { FileContent, Money } from '@biopark/domain/internal';
import nzh from 'nzh/cn';
import { Refusal } from '../backend/refusal.ts';
import type { Services } from '../backend/services.ts';
import type { PrintedDocument } from './document.ts';

/** An amount as a bank form wants it: 18000.00 is 壹万捌仟元整. */
export const inCapitals = (amount: Money): string =>
  nzh.toMoney(amount, { outSymbol: false, forceZheng: true });

/** Without the signs that Windows forbids in a name or reads as a folder. */
export const safeName = (text: string): string => text.replace(/[\p{Cc}\\/:*?"<>|]|^\.|\.$/gu, '_');

/** A document under the name `标题_企业_编号.pdf`. */
export async function pdfFile(
  services: Services,
  document: PrintedDocument,
  companyName: string,
): Promise<FileContent> {
  if (!services.pdf) throw new Refusal('invalid', '生成 PDF 需要服务器，请在正式运行的系统中下载');
  const company = Array.from(companyName).slice(0, 30).join('');
  return {
    name: `${safeName([document.title, company, document.number].filter(Boolean).join('_'))}.pdf`,
    type: 'application/pdf',
    bytes: await services.pdf(document),
  };
}
