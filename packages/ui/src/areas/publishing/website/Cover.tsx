import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { themes, token } from '../../../foundation/theme/tokens.ts';
import { Motif } from './Motif.tsx';
import { useAddresses } from './siteLinks.tsx';
import { GLOW } from './siteStyles.ts';

/** A published picture, or `fallback` when there is none or it cannot be fetched. */
export function Picture({ id, fallback }: { id: string | null; fallback: ReactNode }) {
  const { fileUrl } = useAddresses();
  const [brokenId, setBrokenId] = useState<string>();
  if (!id || id === brokenId) return fallback;
  return <img src={fileUrl(id)} alt="" loading="lazy" onError={() => setBrokenId(id)} />;
}

const Frame = styled.div`
  overflow: hidden;
  background: linear-gradient(135deg, ${token.nav}, ${token.navActive});
  color: ${GLOW};
  &[data-cover='1'] {
    background: linear-gradient(135deg, ${themes.dark.infoSoft}, ${themes.light.info});
    color: ${themes.dark.info};
  }
  &[data-cover='2'] {
    background: linear-gradient(135deg, ${token.accentSoft}, ${token.infoSoft});
    color: ${token.accent};
  }
  > * {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
`;

/** A record's picture. Without one it is a drawing, which `index` picks. */
export const Cover = ({ id = null, index }: { id?: string | null; index: number }) => (
  <Frame data-cover={index % 3}>
    <Picture id={id} fallback={<Motif index={index} />} />
  </Frame>
);
