import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { oneLine } from '../../foundation/theme/mixins.ts';
import { token } from '../../foundation/theme/tokens.ts';
import { Worded } from '../../foundation/theme/wording.tsx';

interface FileRowProps {
  name: string;
  size: number;
  /** Replaces the document icon. */
  picture?: ReactNode;
  /** Replaces the size. */
  status?: ReactNode;
  error?: string;
  /** Its buttons. */
  children?: ReactNode;
}

const Row = styled.div`
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 6px 12px 6px 6px;
  border: 1px solid ${token.border};
  border-radius: ${token.radius};
  background: ${token.surface};
  > svg {
    box-sizing: content-box;
    flex: none;
    padding: 10px;
    border-radius: ${token.radius};
    background: ${token.accentSoft};
    color: ${token.accent};
  }
  > div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    > span {
      ${oneLine}
    }
  }
  small {
    color: ${token.textMuted};
    font-size: 12px;
  }
  &[data-failed] {
    border-color: ${token.danger};
    small {
      color: ${token.danger};
    }
  }
`;

const sizeInWords = (bytes: number) =>
  bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;

export const FileRow = ({ name, size, picture, status, error, children }: FileRowProps) => (
  <Row data-failed={error ? '' : undefined}>
    {picture ?? <FileText size={20} strokeWidth={1.6} />}
    <div>
      <span title={name}>{name}</span>
      {error ? (
        <small role="alert">
          <Worded>{error}</Worded>
        </small>
      ) : (
        (status ?? <small>{sizeInWords(size)}</small>)
      )}
    </div>
    {children}
  </Row>
);
