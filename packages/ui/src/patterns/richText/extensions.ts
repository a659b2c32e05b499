import { TableKit } from '@tiptap/extension-table';
import { Mark } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { Picture } from './pictureNode.ts';

/** Without them a pasted 10⁶ would read 106. */
const raisedOrLowered = Object.entries({ sup: 'super', sub: 'sub' }).map(([tag, alignment]) =>
  Mark.create({
    name: tag,
    inclusive: false,
    parseHTML: () => [{ tag }, { style: `vertical-align=${alignment}` }],
    renderHTML: () => [tag, 0],
  }),
);

/** What the editor can hold. The server's `cleanHtml` keeps the same. */
export const extensions = [
  StarterKit.configure({
    code: false,
    codeBlock: false,
    heading: { levels: [2, 3] },
    link: { openOnClick: false },
  }),
  Picture,
  TableKit,
  ...raisedOrLowered,
];
