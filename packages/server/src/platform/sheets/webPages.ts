import { parse, type LetterparserNode } from 'letterparser';
import { readHtml } from './readHtml.ts';
import { walkXml } from './walkXml.ts';
import type { Sheet } from './workbook.ts';

interface WebPages {
  pages: { html: string; location?: string }[];
  css: string;
}

export const isWebArchive = (text: string): boolean =>
  /^(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*){0,10}MIME-Version:/i.test(text.slice(0, 2000));

const leavesOf = (node: LetterparserNode): LetterparserNode[] =>
  Array.isArray(node.body) ? node.body.flatMap(leavesOf) : [node];

/** A single-file web page (MHT), in which Excel keeps a page for each sheet. */
export function partsOfWebArchive(text: string): WebPages {
  // MIME is ASCII, but some writers leave Chinese unquoted.
  const ascii = text.replace(/[^\0-\x7f]/gu, (character) => `&#${character.codePointAt(0)};`);
  const parts = leavesOf(parse(ascii));
  const ofType = (type: string) => parts.filter(({ contentType }) => contentType.type === type);
  return {
    pages: ofType('text/html').map(({ body, headers }) => ({
      html: String(body),
      location: headers['Content-Location'],
    })),
    css: ofType('text/css')
      .map(({ body }) => String(body))
      .join('\n'),
  };
}

/** The sheets that Excel lists in a workbook's first page. */
function listedSheets(officeXml: string) {
  const sheets: { name: string; file?: string }[] = [];
  walkXml(officeXml, {
    open(name, { HRef }) {
      if (name === 'ExcelWorksheet') sheets.push({ name: '' });
      const sheet = sheets.at(-1);
      if (sheet && name === 'WorksheetSource') sheet.file = HRef?.split('/').at(-1);
    },
    text(text, path) {
      const sheet = sheets.at(-1);
      if (sheet && path.at(-1) === 'Name' && path.at(-2) === 'ExcelWorksheet') sheet.name += text;
    },
  });
  return sheets;
}

/** A sheet for each page but the frames and the strip of tabs. */
export function readWebPages({ pages, css }: WebPages): Sheet[] {
  const read = pages.map(({ html, location = '' }) => ({ ...readHtml(html, css), location }));
  const listed = listedSheets(read[0]?.officeXml ?? '');
  return read
    .filter(({ isFrame, location }) => !isFrame && !location.endsWith('/tabstrip.htm'))
    .map(({ sheet, location, officeXml }, index) => ({
      ...sheet,
      name:
        listed.find(({ file }) => !file || location.endsWith(`/${file}`))?.name ||
        `Sheet${index + 1}`,
      hidden: listed.length > 1 && location !== '' && />Sheet(?:Very)?Hidden</.test(officeXml),
    }));
}
