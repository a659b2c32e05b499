import type * as XLSX from '@e965/xlsx';

/**
 * A program that cannot calculate saves its formulas with no result, which the parser gives as 0,
 * or with 0 and a request to calculate on opening. Whoever opens the file sees other figures.
 */
export function dropStandInResults(book: XLSX.WorkBook, lacksResults: boolean): void {
  const { CalcPr } = (book.Workbook ?? {}) as { CalcPr?: { fullCalcOnLoad?: string | boolean } };
  if (!lacksResults && !/^(1|true)$/.test(String(CalcPr?.fullCalcOnLoad))) return;
  const formulas = Object.values(book.Sheets).flatMap((sheet) =>
    (sheet['!data'] ?? []).flatMap((cells) => cells.filter((cell) => cell?.f)),
  );
  if (!lacksResults && formulas.some(({ v: result }) => result)) return;
  for (const cell of formulas) if (cell.v === 0) delete cell.v;
}
