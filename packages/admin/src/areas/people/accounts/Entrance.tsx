import { EntranceLayout } from '@biopark/ui';
import type { ReactNode } from 'react';
import { useHref } from 'react-router';
import { PRODUCT_NAME } from '../../../app/brand.ts';

/** The frame of every page that needs no session. */
export const Entrance = ({
  title,
  heading = title,
  children,
}: {
  title: string;
  heading?: string;
  children: ReactNode;
}) => (
  <EntranceLayout
    brand={PRODUCT_NAME}
    slogan={'从入驻到缴费，\n园区事务一处办理'}
    title={heading}
    site={{ href: useHref('/') }}
  >
    <title>{`${title} - ${PRODUCT_NAME}`}</title>
    {children}
  </EntranceLayout>
);
