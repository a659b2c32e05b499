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

/** PDFs under their paths, with a note that holds the warnings, if there are any. */
export async function zipFile(
  name: string,
  files: Record<string, Uint8Array>,
  warnings: readonly string[],
): Promise<FileContent> {
  const { zipSync } = await import('fflate');
  // Notepad on Windows 7 reads UTF-8 reliably only after a byte order mark.
  const note = new TextEncoder().encode(`\uFEFF${warnings.join('\r\n')}`);
  return {
    name: `${safeName(name)}.zip`,
    type: 'application/zip',
    // A PDF is compressed already.
    bytes: zipSync(
      { ...files, ...(warnings.length > 0 && { '请先阅读.txt': note }) },
      { level: 0 },
    ),
  };
}
