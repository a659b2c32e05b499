import { NodeViewWrapper, type NodeViewProps } from '@tiptap/react';
import { createContext, useContext, useEffect, useState } from 'react';
import { styled } from 'styled-components';
import { messageOf } from '../../foundation/feedback/failure.ts';
import { Button } from '../../foundation/primitives/Button.tsx';
import { useLoad } from '../../foundation/state/useLoad.ts';
import { useStable } from '../../foundation/state/useStable.ts';
import { token } from '../../foundation/theme/tokens.ts';
import { useWording } from '../../foundation/theme/wording.tsx';
import { useStoredFile } from '../files/useStoredFile.ts';
import { useHoldsForm } from '../form/pendingUploads.ts';
import { takePicture, type PictureSource, type PictureStore } from './pictureSources.ts';

export interface PictureAttributes {
  alt: string;
  /** An inline picture. */
  src: string | null;
  /** An uploaded one. */
  fileId: string | null;
  /** One that is neither yet. */
  source: PictureSource | null;
  /** Why the source could not be taken. */
  failure: string | null;
}

export const PictureStoreContext = createContext<PictureStore>({
  upload: undefined,
  resolveFile: undefined,
});

export function pictureName({ alt, source }: PictureAttributes): string {
  const address = source && 'address' in source ? source.address : '';
  const last = address.startsWith('data:')
    ? ''
    : address
        .replace(/[?#].*/, '')
        .split(/[/\\]/)
        .pop();
  return (alt || last || '粘贴的图片').slice(0, 60);
}

const Placeholder = styled.span`
  display: inline-flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 12px;
  margin: 2px 0;
  padding: 6px 12px;
  border: 1px dashed ${token.borderStrong};
  border-radius: ${token.radius};
  color: ${token.textMuted};
  &[data-failed] {
    border-color: ${token.danger};
    color: ${token.danger};
  }
`;

/** Fetches and stores its picture, and holds the form until it has, or is deleted. */
function Arriving({ source, ...view }: NodeViewProps & { source: PictureSource }) {
  const { node, editor, getPos, deleteNode } = view;
  const say = useWording();
  const name = say(pictureName(node.attrs as PictureAttributes));
  const store = useContext(PictureStoreContext);
  const [progress, onProgress] = useState(0);
  const { data, error, reload } = useLoad('', (signal) =>
    takePicture(source, name, store, { signal, onProgress }),
  );
  useHoldsForm(true);

  // Not a step of the user's, so undo passes over it.
  const record = useStable((changes: Partial<PictureAttributes>) => {
    const position = getPos();
    if (editor.isDestroyed || position === undefined) return;
    const { tr } = editor.state;
    for (const [key, value] of Object.entries(changes)) tr.setNodeAttribute(position, key, value);
    editor.view.dispatch(tr.setMeta('addToHistory', false));
  });
  const failure = error ? messageOf(error) : null;
  const recorded = (node.attrs as PictureAttributes).failure;
  useEffect(() => {
    if (data) record({ ...data, source: null, failure: null });
    else if (failure !== recorded) record({ failure });
  }, [data, failure, recorded, record]);

  return (
    <Placeholder data-failed={failure ? '' : undefined}>
      {failure
        ? say('图片“{name}”：{problem}', { name, problem: say(failure) })
        : say('正在上传“{name}” {percent}%', { name, percent: Math.round(progress * 100) })}
      {failure && (
        <Button variant="link" aria-label={say('重试 {name}', { name })} onClick={reload}>
          重试
        </Button>
      )}
      <Button variant="link" aria-label={say('移除 {name}', { name })} onClick={deleteNode}>
        移除
      </Button>
    </Placeholder>
  );
}

function Stored({ id, alt }: { id: string; alt: string }) {
  const { url, error } = useStoredFile(id, useContext(PictureStoreContext).resolveFile);
  const say = useWording();
  if (url) return <img src={url} alt={alt} />;
  return (
    <Placeholder>
      {error ? say('图片“{name}”暂时无法显示', { name: alt }) : say('正在加载图片')}
    </Placeholder>
  );
}

const keys = new WeakMap<PictureSource, number>();
let nextKey = 0;

/** The editor reuses a view for a picture that is pasted over its own, which must then start afresh. */
function keyOf(source: PictureSource) {
  if (!keys.has(source)) keys.set(source, nextKey++);
  return keys.get(source);
}

/** A picture in the editor. */
export function PictureView(props: NodeViewProps) {
  const { alt, src, fileId, source } = props.node.attrs as PictureAttributes;
  return (
    <NodeViewWrapper as="span" data-drag-handle data-picture={props.selected ? 'selected' : ''}>
      {source && <Arriving key={keyOf(source)} {...props} source={source} />}
      {fileId && <Stored key={fileId} id={fileId} alt={alt} />}
      {src && <img src={src} alt={alt} />}
    </NodeViewWrapper>
  );
}
