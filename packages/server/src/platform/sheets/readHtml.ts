import { Element } from 'domhandler';
import { Parser } from 'htmlparser2';
import { HtmlTable, spanOf } from './htmlTable.ts';
import { PageStyles } from './pageStyles.ts';
import type { Sheet } from './workbook.ts';

const NOT_SHOWN = new Set(['style', 'script', 'xml', 'title', 'template']);
const BREAKS = new Set(['br', 'p', 'div']);

/** An open element, with what it passes on to its contents. */
interface Open {
  element: Element;
  struck: boolean;
  hidden: boolean;
  /** Hidden inside a cell, as opposed to with its row or column. */
  hiddenText: boolean;
  inCell: boolean;
  silent: boolean;
}

export interface Page {
  sheet: Sheet;
  isFrame: boolean;
  /** What Excel says of the workbook and the sheet, which it keeps in comments. */
  officeXml: string;
}

/** Reads the tables of a page as one sheet. It streams, since a long page's tree is large. */
export function readHtml(html: string, linkedCss: string): Page {
  const table = new HtmlTable();
  const page: Page = { sheet: table.sheet, isFrame: false, officeXml: '' };
  const styles = new PageStyles();
  styles.add(linkedCss);
  const path: Open[] = [];
  let css = '';
  let nextColumn = 0;
  // Excel hides the end of a text that is too long for its column.
  let savedByExcel = false;

  function enter(name: string, attributes: Record<string, string>): Open {
    const outer = path.at(-1);
    const element = new Element(name, attributes);
    if (outer && styles.rules.length > 0) {
      element.parent = outer.element;
      outer.element.children.push(element);
    }
    const { struck, hidden } = styles.lookOf(element);
    const isCell = name === 'td' || name === 'th';
    const inCell = !isCell && name !== 'tr' && Boolean(outer?.inCell);
    return {
      element,
      struck: struck || Boolean(outer?.struck),
      hidden: hidden || (!isCell && Boolean(outer?.hidden)),
      hiddenText: inCell && !savedByExcel && (hidden || Boolean(outer?.hiddenText)),
      inCell: inCell || isCell,
      silent: NOT_SHOWN.has(name) || Boolean(outer?.silent),
    };
  }

  new Parser({
    onopentag(name, attributes) {
      const open = enter(name, attributes);
      path.push(open);
      if (name === 'td' || name === 'th') table.startCell({ attributes, hidden: open.hidden });
      else if (name === 'tr') table.startRow(open.hidden);
      else if (name === 'table') {
        table.endTable();
        nextColumn = 0;
      } else if (name === 'col') {
        for (let count = spanOf(attributes.span, 'columns'); count > 0; count--, nextColumn++)
          if (open.hidden || attributes.width === '0') table.hideColumn(nextColumn);
      } else if (name === 'frameset') page.isFrame = true;
      else if (name === 'meta')
        savedByExcel ||= (attributes.content ?? '').startsWith('Microsoft Excel');
      else if (BREAKS.has(name)) table.addText(' ', false, false);
    },
    ontext(text) {
      const open = path.at(-1);
      if (open?.element.name === 'style') css += text;
      else if (!open?.silent) table.addText(text, Boolean(open?.struck), Boolean(open?.hiddenText));
    },
    onclosetag(name) {
      const closed = path.pop();
      if (closed) closed.element.children = [];
      if (name === 'td' || name === 'th') table.endCell();
      else if (name === 'tr') table.endRow();
      else if (name === 'table') table.endTable();
      else if (BREAKS.has(name)) table.addText(' ', false, false);
      else if (name === 'style') {
        styles.add(css);
        css = '';
      }
    },
    oncomment(text) {
      if (text.includes('<x:')) page.officeXml += text;
    },
  }).end(html);
  table.endTable();
  return page;
}
