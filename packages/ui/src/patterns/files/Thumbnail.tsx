import type { StoredFile } from '@biopark/domain/internal';
import { ImageOff } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { onDemand } from '../../foundation/state/onDemand.tsx';
import type { ResolveFile } from '../../foundation/theme/environment.ts';
import { plainButton } from '../../foundation/theme/mixins.ts';
import { ScopedButton } from '../../foundation/theme/scope.tsx';
import { token } from '../../foundation/theme/tokens.ts';
import { useWording } from '../../foundation/theme/wording.tsx';
import { useStoredFile } from './useStoredFile.ts';

const FilePreview = onDemand(async () => (await import('./FilePreview.tsx')).FilePreview);

export interface ThumbnailProps {
  /** The stored picture. The provider's `resolveFile` fetches it. */
  file: Pick<StoredFile, 'id' | 'name'>;
  /** Width and height in pixels. @default 100 */
  size?: number;
  /** @default the provider's */
  resolveFile?: ResolveFile;
}

const Tile = styled(ScopedButton)`
  ${plainButton}
  display: inline-grid;
  flex: none;
  place-items: center;
  overflow: hidden;
  border: 1px solid ${token.border};
  border-radius: ${token.radius};
  background: ${token.surfaceMuted};
  color: ${token.textMuted};
  vertical-align: top;
  cursor: zoom-in;
  img {
    width: 100%;
    height: 100%;
    min-height: 0;
    object-fit: cover;
  }
`;

/** A stored picture, small. A click shows it whole. */
export function Thumbnail({ file, size = 100, resolveFile }: ThumbnailProps) {
  const { url, error } = useStoredFile(file.id, resolveFile);
  const [brokenUrl, setBrokenUrl] = useState<string>();
  const say = useWording();
  const [open, setOpen] = useState(false);
  const broken = Boolean(error) || (url !== undefined && url === brokenUrl);
  return (
    <>
      <Tile
        type="button"
        style={{ width: size, height: size }}
        aria-label={say('预览 {name}', { name: file.name })}
        title={broken ? say('图片无法显示') : file.name}
        onClick={() => setOpen(true)}
      >
        {broken ? (
          <ImageOff size={18} />
        ) : (
          url && <img src={url} alt="" onError={() => setBrokenUrl(url)} />
        )}
      </Tile>
      {open && <FilePreview file={file} resolveFile={resolveFile} onClose={() => setOpen(false)} />}
    </>
  );
}
