import { isInlinePicture, RICH_TEXT_TAGS } from '@biopark/domain/internal';
import xss from 'xss';

// A CommonJS package, whose named exports Node cannot see.
const { FilterXSS } = xss as unknown as {
  FilterXSS: new (options: XSS.IFilterXSSOptions) => { process(html: string): string };
};

const isCount = (value: string) => /^\d{1,4}$/.test(value);
/** The editor writes a span of 1 on every cell. */
const isSpan = (value: string) => isCount(value) && Number(value) > 1;

const attributeRules = new Map<string, (value: string) => boolean>([
  ['img src', isInlinePicture],
  ['img data-file', (value) => /^[\w-]{1,64}$/.test(value)],
  ['ol start', isCount],
  ['td colspan', isSpan],
  ['td rowspan', isSpan],
  ['th colspan', isSpan],
  ['th rowspan', isSpan],
]);

const filter = new FilterXSS({
  whiteList: {
    ...Object.fromEntries(RICH_TEXT_TAGS.map((tag) => [tag, []])),
    a: ['href'],
    img: ['alt'],
  },
  stripIgnoreTag: true,
  stripIgnoreTagBody: ['script', 'style'],
  // An empty string drops the attribute; undefined leaves it to the library's own escaping.
  onTagAttr(tag, name, value) {
    const allows = attributeRules.get(`${tag} ${name}`);
    if (allows) return allows(value) ? `${name}="${value}"` : '';
    return name === 'href' && !/^(https?:\/\/|mailto:)/i.test(value) ? '' : undefined;
  },
});

/** Keeps only what the editor can make. Rich text passes through this before it is stored. */
export const cleanHtml = (html: string): string => filter.process(html);
