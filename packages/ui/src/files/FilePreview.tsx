import { extensionOf, isImageName, type StoredFile } from '@biopark/domain';
import { Download, ExternalLink } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { Dialog } from '../overlays/Dialog.tsx';
import { Alert } from '../primitives/Alert.tsx';
import { Button } from '../primitives/Button.tsx';
import { Skeleton } from '../primitives/Skeleton.tsx';
import { FailureView } from '../primitives/StateView.tsx';
import type { ResolveFile } from '../theme/environment.ts';
import { saveFile } from './saveFile.ts';
import { useStoredFile } from './useStoredFile.ts';

interface FilePreviewProps {
  file: Pick<StoredFile, 'id' | 'name'>;
  resolveFile: ResolveFile | undefined;
  onClose(): void;
}

/** A blob's address has the page's origin, so only types that cannot run script are opened. */
const OPENABLE = /^(image\/(png|jpeg|webp)|application\/pdf|text\/plain)/;

const Picture = styled.img`
  display: block;
  max-width: 100%;
  max-height: 68vh;
  margin: auto;
`;

export function FilePreview({ file, resolveFile, onClose }: FilePreviewProps) {
  const { data, url, error, reload } = useStoredFile(file.id, resolveFile);
  const [broken, setBroken] = useState(false);
  const openable = data !== undefined && OPENABLE.test(data.type);

  function body() {
    if (error) return <FailureView error={error} onRetry={reload} />;
    if (!url) return <Skeleton lines={3} />;
    if (broken) return <Alert tone="warning">图片无法显示，文件可能已损坏。</Alert>;
    if (isImageName(file.name))
      return <Picture src={url} alt={file.name} onError={() => setBroken(true)} />;
    return (
      <Alert>
        {openable
          ? '点击“查看”在新窗口中打开，或下载到本机。'
          : `${extensionOf(file.name)} 文件无法在线预览，请下载后打开。`}
      </Alert>
    );
  }

  const footer = data && (
    <>
      {openable && (
        <Button icon={<ExternalLink />} onClick={() => window.open(url)}>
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
      size={isImageName(file.name) ? 'large' : 'medium'}
      footer={footer}
      onClose={onClose}
    >
      {body()}
    </Dialog>
  );
}
