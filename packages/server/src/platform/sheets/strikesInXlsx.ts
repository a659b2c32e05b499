import * as XLSX from '@e965/xlsx';
import { strFromU8, unzipSync } from 'fflate';
import { Strikes, type Run, type StrikeFinder } from './strikes.ts';
import { walkXml } from './walkXml.ts';

type Attributes = Record<string, string>;

const isOn = ({ val }: Attributes) => val !== '0' && val !== 'false';

/** For each cell style and each conditional style, whether it strikes out. */
function readStyles(xml: string) {
  const [fonts, cells, rules]: [boolean[], boolean[], boolean[]] = [[], [], []];
  walkXml(xml, {
    open(name, attributes, path) {
      const list = path.includes('fonts') ? fonts : rules;
      if (name === 'dxf' || (name === 'font' && list === fonts)) list.push(false);
      if (name === 'strike') list[list.length - 1] = isOn(attributes);
      if (name === 'xf' && path.includes('cellXfs'))
        cells.push(fonts[Number(attributes.fontId ?? 0)] ?? false);
    },
  });
  return { cells, rules };
}

/** Gathers the runs of one string after another, shared or inline. */
function runGatherer() {
  let runs: Run[] = [];
  return {
    open(name: string, attributes: Attributes) {
      if (name === 'r') runs.push({ text: '' });
      const run = runs.at(-1);
      if (run && name === 'rPr') run.struck = false;
      if (run && name === 'strike') run.struck = isOn(attributes);
    },
    text(text: string, path: string[]) {
      const run = runs.at(-1);
      if (run && path.at(-1) === 't' && path.at(-2) === 'r')
        run.text += text.replaceAll('_x000D_', '');
    },
    take(): Run[] | undefined {
      const taken = runs;
      runs = [];
      return taken.length > 0 ? taken : undefined;
    },
  };
}

function readSharedRuns(xml: string): (Run[] | undefined)[] {
  const strings: (Run[] | undefined)[] = [];
  const runs = runGatherer();
  walkXml(xml, { ...runs, close: (name) => void (name === 'si' && strings.push(runs.take())) });
  return strings;
}

function readSheet(
  xml: string,
  styles: ReturnType<typeof readStyles>,
  shared: (Run[] | undefined)[],
): Strikes {
  const strikes = new Strikes();
  const inline = runGatherer();
  let [row, column] = [-1, -1];
  let cell: Attributes = {};
  let value = '';
  walkXml(xml, {
    open(name, attributes) {
      const { r: address } = attributes;
      if (name === 'row') [row, column] = [address ? Number(address) - 1 : row + 1, -1];
      else if (name === 'c') {
        column = address ? XLSX.utils.decode_cell(address).c : column + 1;
        [cell, value] = [attributes, ''];
      } else if (name === 'cfRule')
        strikes.byRule ||= styles.rules[Number(attributes.dxfId)] ?? false;
      else inline.open(name, attributes);
    },
    text(text, path) {
      if (path.at(-1) === 'v') value += text;
      else inline.text(text, path);
    },
    close(name) {
      if (name !== 'c') return;
      const runs = cell.t === 's' ? shared[Number(value)] : inline.take();
      strikes.note(row, column, runs, styles.cells[Number(cell.s ?? 0)] ?? false);
    },
  });
  return strikes;
}

export function strikesInXlsx(zip: Uint8Array): StrikeFinder {
  function part(path = ''): string {
    const name = path.startsWith('/') ? path.slice(1) : `xl/${path}`;
    const bytes = unzipSync(zip, { filter: (file) => file.name === name })[name];
    return bytes ? strFromU8(bytes) : '';
  }
  function elements(path: string, wanted: string): Attributes[] {
    const found: Attributes[] = [];
    walkXml(part(path), { open: (name, element) => void (name === wanted && found.push(element)) });
    return found;
  }

  const links = elements('_rels/workbook.xml.rels', 'Relationship');
  const linked = (kind: string) => part(links.find(({ Type }) => Type?.endsWith(kind))?.Target);
  const sheets = elements('workbook.xml', 'sheet');
  const styles = readStyles(linked('/styles'));
  const shared = readSharedRuns(linked('/sharedStrings'));
  return (index) =>
    readSheet(part(links.find(({ Id }) => Id === sheets[index]?.id)?.Target), styles, shared);
}
