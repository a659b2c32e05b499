import type { StoredFile } from '@biopark/domain/internal';
import { Paperclip } from 'lucide-react';
import { styled } from 'styled-components';
import { token } from '../../../foundation/theme/tokens.ts';
import { RichText } from '../../../patterns/richText/RichText.tsx';
import { useAddresses } from './siteLinks.tsx';

const Prose = styled.div`
  min-width: 0;
  line-height: 1.9;
  && > div {
    p,
    ul,
    ol,
    blockquote {
      margin-bottom: 0.9em;
    }
    table {
      margin-bottom: 0.9em;
    }
    li > p,
    th > :last-child,
    td > :last-child,
    > :last-child {
      margin-bottom: 0;
    }
    h2,
    h3 {
      margin: 1.4em 0 0.5em;
      font-size: 1.15em;
    }
    ul,
    ol {
      padding-left: 1.3em;
    }
    li::marker {
      color: ${token.accent};
    }
    a {
      text-decoration: underline;
    }
  }
  > a {
    display: flex;
    align-items: center;
    gap: 10px;
    margin-top: 16px;
    padding: 10px 16px;
    border-radius: 10px;
    background: ${token.accentSoft};
    color: ${token.accent};
    font-size: 15px;
    svg {
      flex: none;
    }
    &:hover {
      text-decoration: underline;
    }
  }
`;

/** Published rich text at reading size, with its attachments. */
export function SiteProse({ html, files }: { html: string; files?: readonly StoredFile[] }) {
  const { fileUrl } = useAddresses();
  return (
    <Prose>
      <RichText html={html} fileUrl={fileUrl} />
      {files?.map(({ id, name }) => (
        <a key={id} href={fileUrl(id)} download={name}>
          <Paperclip size={16} /> {name}
        </a>
      ))}
    </Prose>
  );
}
