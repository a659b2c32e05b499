import { extensionOf, isImageName, type StoredFile } from '@biopark/domain/internal';
import { Download, ExternalLink } from 'lucide-react';
import { useEffect, useState } from 'react';
import { styled } from 'styled-components';
import { Dialog } from '../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../foundation/primitives/Alert.tsx';
import { Button } from '../../foundation/primitives/Button.tsx';
import { Skeleton } from '../../foundation/primitives/Skeleton.tsx';
import { FailureView } from '../../foundation/primitives/StateView.tsx';
import { useLoad } from '../../foundation/state/useLoad.ts';
import type { ResolveFile } from '../../foundation/theme/environment.ts';
import { useWording } from '../../foundation/theme/wording.tsx';
import { saveFile } from './saveFile.ts';
import { textOf, TextPreview } from './TextPreview.tsx';
import { useStoredFile } from './useStoredFile.ts';

interface FilePreviewProps {
  file: Pick<StoredFile, 'id' | 'name'>;
  resolveFile: ResolveFile | undefined;
  onClose(): void;
}

/** A blob's address has the page's origin, so only types that cannot run script are opened. */
const OPENABLE = /^(image\/(png|jpeg|webp)|application\/pdf)/;

const Picture = styled.img`
  display: block;
  max-width: 100%;
  max-height: 68vh;
  margin: auto;
`;

export function FilePreview({ file, resolveFile, onClose }: FilePreviewProps) {
  const { data, url, error, reload } = useStoredFile(file.id, resolveFile);
  const [broken, setBroken] = useState(false);
  const say = useWording();
  const isText = extensionOf(file.name) === 'txt';
  const { data: plain } = useLoad(url ?? '', async () => {
    if (!data || !isText) return undefined;
    const text = textOf(new Uint8Array(await data.arrayBuffer()));
    return {
      text,
      url: URL.createObjectURL(new Blob([text], { type: 'text/plain;charset=utf-8' })),
    };
  });
  useEffect(() => () => plain && URL.revokeObjectURL(plain.url), [plain]);
  const openable = data && OPENABLE.test(data.type) ? url : plain?.url;

  function body() {
    if (error) return <FailureView error={error} onRetry={reload} />;
    if (plain) return <TextPreview text={plain.text} />;
    if (!url || isText) return <Skeleton lines={3} />;
    if (broken) return <Alert tone="warning">图片无法显示，文件可能已损坏。</Alert>;
    if (isImageName(file.name))
      return <Picture src={url} alt={file.name} onError={() => setBroken(true)} />;
    return (
      <Alert>
        {openable
          ? '点击“查看”在新窗口中打开，或下载到本机。'
          : say('{format} 文件无法在线预览，请下载后打开。', { format: extensionOf(file.name) })}
      </Alert>
    );
  }

  const footer = data && (
    <>
      {openable && (
        <Button icon={<ExternalLink />} onClick={() => window.open(openable)}>
          查看
        </Button>
      )}
      <Button variant="primary" icon={<Download />} onClick={() => saveFile(data, file.name)}>
        下载
      </Button>
    </>
  );
  return (
    <Dialog
      title={file.name}
      size={isImageName(file.name) || isText ? 'large' : 'medium'}
      footer={footer}
      onClose={onClose}
    >
      {body()}
    </Dialog>
  );
}
