/** The tags that rich text may hold beside `a` and `img`. */
export const RICH_TEXT_TAGS: readonly string[] = [
  'p',
  'br',
  'h2',
  'h3',
  'strong',
  'em',
  'u',
  's',
  'ul',
  'ol',
  'li',
  'blockquote',
  'hr',
  'sub',
  'sup',
  'table',
  'thead',
  'tbody',
  'tr',
  'th',
  'td',
];

/** A larger picture is uploaded, and stands in the text as `<img data-file="its id">`. */
export const MAX_INLINE_PICTURE_BYTES = 5120;

/** Whether an address holds a picture within that size, which takes 6,828 characters of base64. */
export const isInlinePicture = (address: string): boolean =>
  /^data:image\/(png|jpeg|webp);base64,[\w+/=]{1,6828}$/.test(address);
