import { isInlinePicture, MAX_INLINE_PICTURE_BYTES } from '@biopark/domain/internal';
import { Image } from '@tiptap/extension-image';
import type { Node, Slice } from '@tiptap/pm/model';
import { Plugin } from '@tiptap/pm/state';
import { ReactNodeViewRenderer, type Editor } from '@tiptap/react';
import { blobOfDataUrl } from './pictureSources.ts';
import { pictureName, PictureView, type PictureAttributes } from './PictureView.tsx';

function attributesOf(image: HTMLElement): Partial<PictureAttributes> {
  const { file: fileId, copied: storedId } = image.dataset;
  if (fileId) return { fileId };
  if (storedId) return { source: { storedId } };
  // Pages that load their pictures late keep the true address apart.
  const address = image.dataset.src ?? image.getAttribute('src') ?? '';
  const small =
    isInlinePicture(address) &&
    (blobOfDataUrl(address)?.size ?? Infinity) <= MAX_INLINE_PICTURE_BYTES;
  return small ? { src: address } : { source: { address } };
}

export function insertPictures(editor: Editor, files: File[], at = editor.state.selection.to) {
  const pictures = files.map((file) => ({
    type: 'image',
    attrs: { alt: file.name, source: { file } },
  }));
  editor.chain().focus().insertContentAt(at, pictures).run();
}

/** The names of the pictures that could not be taken. */
export function failedPictures(text: Node): string[] {
  const names: string[] = [];
  text.descendants(({ attrs }) => {
    if (attrs.failure) names.push(pictureName(attrs as PictureAttributes));
  });
  return names;
}

/** Word and Excel put a picture of the copied text beside the text itself, which is what is wanted. */
function takeFiles(editor: Editor, data: DataTransfer | null, slice: Slice, at?: number): boolean {
  const files = [...(data?.files ?? [])];
  if (files.length === 0) return false;
  const words = slice.content.textBetween(0, slice.content.size).trim();
  if (words && data?.types.includes('text/html')) return false;
  insertPictures(editor, files, at);
  return true;
}

const unparsed = { default: null, parseHTML: () => null };

/** Pictures stand in the line like letters, so the caret ends up after one and typing keeps it. */
export const Picture = Image.extend({
  addAttributes: () => ({
    src: unparsed,
    fileId: { ...unparsed, renderHTML: ({ fileId }) => ({ 'data-file': fileId }) },
    alt: { default: '', parseHTML: (image) => image.getAttribute('alt') },
    source: { ...unparsed, rendered: false },
    failure: { ...unparsed, rendered: false },
  }),
  parseHTML: () => [
    { tag: 'img:is([src], [data-src], [data-file], [data-copied])', getAttrs: attributesOf },
  ],
  addInputRules: () => [],
  addNodeView: () => ReactNodeViewRenderer(PictureView),
  addProseMirrorPlugins() {
    const { editor } = this;
    return [
      new Plugin({
        props: {
          // An uploaded picture belongs to one record, so a pasted one is uploaded anew.
          transformPastedHTML: (html) =>
            html.replace(/(<img\b[^>]*\s)data-file=/g, '$1data-copied='),
          handlePaste: (_view, event, slice) => takeFiles(editor, event.clipboardData, slice),
          handleDrop: (view, { dataTransfer, clientX: left, clientY: top }, slice, moved) =>
            !moved && takeFiles(editor, dataTransfer, slice, view.posAtCoords({ left, top })?.pos),
        },
      }),
    ];
  },
}).configure({ inline: true });
