import { EntranceLayout } from '@biopark/ui';
import type { ReactNode } from 'react';
import { useHref } from 'react-router';
import { productNameOf } from '../../../app/brand.ts';
import { useParkInfo } from '../../../app/session/useParkInfo.ts';

/** The frame of every page that needs no session. */
export function Entrance({
  title,
  heading = title,
  children,
}: {
  title: string;
  heading?: string;
  children: ReactNode;
}) {
  const profile = useParkInfo()?.profile;
  return (
    <EntranceLayout
      brand={productNameOf(profile)}
      logo={profile?.logo}
      contacts={profile}
      slogan={'从入驻到缴费，\n园区事务一处办理'}
      title={heading}
      site={{ href: useHref('/') }}
    >
      <title>{`${title} - ${productNameOf(profile)}`}</title>
      {children}
    </EntranceLayout>
  );
}
