import { sitePaths, type PublishedBanner } from '@biopark/domain/internal';
import { ArrowRight } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { maskImage, NARROW, plainButton } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { Picture } from './Cover.tsx';
import { Motif } from './Motif.tsx';
import { useOffers } from './siteLinks.tsx';
import { Action, darkBand, GLOW, pageWidth } from './siteStyles.ts';

/** A mask reads only the opacity of a colour. */
const veil = (percent: number) => `hwb(0 0% 100% / ${percent}%)`;

const Stage = styled.div`
  ${darkBand}
  position: relative;
  overflow: hidden;
  > img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
    /* The words must stay legible on any picture. */
    ${maskImage(`linear-gradient(90deg, ${veil(15)} 25%, ${veil(35)} 55%, ${veil(100)} 80%)`)}
  }
  > [data-motif] {
    position: absolute;
    left: 48%;
    width: min(56%, 900px);
    height: 100%;
    color: ${GLOW};
    ${maskImage('radial-gradient(closest-side, black 62%, transparent)')}
  }
  > div {
    ${pageWidth}
    position: relative;
    display: grid;
    align-content: center;
    gap: 36px;
    min-height: 600px;
    padding: 56px 0 112px;
  }
  h1 {
    max-width: 10em;
    font-size: 54px;
    line-height: 1.3;
    letter-spacing: 0.02em;
  }
  p {
    max-width: 32em;
    margin-top: 20px;
    color: ${token.navTextMuted};
    font-size: 18px;
  }
  ${NARROW} {
    > img {
      opacity: 0.3;
      ${maskImage('none')}
    }
    > [data-motif] {
      left: 10%;
      width: 130%;
      opacity: 0.22;
    }
    > div {
      gap: 24px;
      min-height: 440px;
      padding: 40px 0 72px;
    }
    h1 {
      font-size: 32px;
    }
    p {
      margin-top: 12px;
      color: inherit;
      font-size: 15px;
    }
  }
`;

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 12px;
  button {
    ${plainButton}
    width: 40px;
    height: 28px;
    padding: 12px 0;
    background: ${token.navTextMuted} content-box;
    opacity: 0.5;
    &:hover,
    &:focus-visible,
    &[aria-pressed='true'] {
      background-color: ${GLOW};
      outline-color: ${GLOW};
      opacity: 1;
    }
  }
`;

const SUBJECTS = [
  ['在线申请入驻', sitePaths.settle],
  ['预约实验室', sitePaths.labs],
  ['提出服务需求', sitePaths.services],
] as const;

const WELCOME: Omit<PublishedBanner, 'subtitle'> = {
  id: '',
  title: '从入驻到成长，园区事务一处办理',
  link: null,
  pictureId: null,
};

/** The home page's banners. They turn only when asked, so nothing moves under a reader. */
export function Hero({ banners }: { banners: readonly PublishedBanner[] | undefined }) {
  const offers = useOffers();
  const [chosenId, choose] = useState<string>();
  const index = Math.max(0, banners?.findIndex(({ id }) => id === chosenId) ?? 0);
  const subjects = SUBJECTS.flatMap(([subject, path]) => (offers(path) ? subject : []));
  const welcome = { ...WELCOME, subtitle: subjects.join('、') };
  const { title, subtitle, link, pictureId } = banners?.[index] ?? welcome;
  return (
    <Stage>
      <Picture id={pictureId} fallback={<Motif index={index} />} />
      <div aria-busy={!banners}>
        {banners && (
          <>
            <div aria-live="polite">
              <h1>{title}</h1>
              {subtitle && <p>{subtitle}</p>}
            </div>
            <Row>
              <Action path={sitePaths.settle} data-variant="glow">
                申请入驻 <ArrowRight size={18} />
              </Action>
              {link && offers(link) && (
                <Action path={link} data-variant="outline">
                  了解详情
                </Action>
              )}
            </Row>
            {banners.length > 1 && (
              <Row role="group" aria-label="切换轮播图">
                {banners.map((banner, place) => (
                  <button
                    key={banner.id}
                    type="button"
                    aria-label={banner.title}
                    title={banner.title}
                    aria-pressed={place === index}
                    onClick={() => choose(banner.id)}
                  />
                ))}
              </Row>
            )}
          </>
        )}
      </div>
    </Stage>
  );
}
