import { Strikes, type Run, type StrikeFinder } from './strikes.ts';
import { walkXml } from './walkXml.ts';

/** For XML Spreadsheet 2003, where a style strikes out a cell and `<S>` a part of one. */
export function strikesInXml(xml: string): StrikeFinder | undefined {
  if (!/StrikeThrough="1"|<(?:\w+:)?S[\s>]/.test(xml)) return undefined;
  const styles = new Map<string | undefined, boolean>();
  const sheets: Strikes[] = [];
  let [row, column, nextRow, nextColumn] = [0, 0, 0, 0];
  let style: string | undefined;
  let rowStyle: string | undefined;
  let runs: Run[] = [];
  walkXml(xml, {
    open(name, { ID, Parent, StrikeThrough, StyleID, Index, MergeAcross, Span }, path) {
      if (name === 'Style' && ID) styles.set((style = ID), styles.get(Parent) ?? false);
      if (name === 'Font' && path.includes('Styles')) styles.set(style, StrikeThrough === '1');
      if (name === 'Worksheet') {
        sheets.push(new Strikes());
        nextRow = 0;
      }
      if (name === 'Row') {
        row = Index ? Number(Index) - 1 : nextRow;
        [nextRow, nextColumn, rowStyle] = [row + 1 + Number(Span ?? 0), 0, StyleID];
      }
      if (name === 'Cell') {
        column = Index ? Number(Index) - 1 : nextColumn;
        [nextColumn, style, runs] = [
          column + 1 + Number(MergeAcross ?? 0),
          StyleID ?? rowStyle,
          [],
        ];
      }
    },
    text(text, path) {
      if (!path.includes('Data') || path.includes('Comment')) return;
      // Text in markup has a font of its own.
      runs.push({ text, struck: path.at(-1) === 'Data' ? undefined : path.includes('S') });
    },
    close(name) {
      if (name === 'Cell') sheets.at(-1)?.note(row, column, runs, styles.get(style) ?? false);
    },
  });
  return (index) => sheets[index];
}
