import { RICH_TEXT_TAGS } from '@biopark/domain';
import xss from 'xss';

// A CommonJS package, whose named exports Node cannot see.
const { FilterXSS } = xss as unknown as {
  FilterXSS: new (options: XSS.IFilterXSSOptions) => { process(html: string): string };
};

/** 5,120 bytes in base64. */
const INLINE_PICTURE = /^data:image\/(png|jpeg|webp);base64,[\w+/=]{1,6828}$/;

const filter = new FilterXSS({
  whiteList: {
    ...Object.fromEntries(RICH_TEXT_TAGS.map((tag) => [tag, []])),
    a: ['href'],
    img: ['src', 'alt'],
  },
  stripIgnoreTag: true,
  stripIgnoreTagBody: ['script', 'style'],
  // An empty string drops the attribute; undefined leaves it to the library's own escaping.
  onTagAttr(_tag, name, value) {
    if (name === 'src') return INLINE_PICTURE.test(value) ? `src="${value}"` : '';
    return name === 'href' && !/^(https?:\/\/|mailto:)/i.test(value) ? '' : undefined;
  },
});

/** Keeps only what the editor can make. Rich text passes through this before it is stored. */
export const cleanHtml = (html: string): string => filter.process(html);
