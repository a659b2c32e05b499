import { inYuan, type CatalogueItem } from '@biopark/domain/internal';
import type { ReactNode } from 'react';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Inline, Stack } from '../../../foundation/primitives/layout.ts';
import { Thumbnail } from '../../../patterns/files/Thumbnail.tsx';
import { categoryOf, tagsOf } from './itemParts.tsx';

interface ItemDialogProps {
  item: CatalogueItem;
  footer: ReactNode;
  onClose(): void;
}

const deviceFacts = (item: CatalogueItem) => [
  { label: '型号', value: item.num },
  { label: '生产厂家', value: item.buildCompany },
  { label: '存放地址', value: item.address },
  { label: '主要功能', value: tagsOf(item.mainFunc) },
];

export const ItemDialog = ({ item, footer, onClose }: ItemDialogProps) => (
  <Dialog title={item.name} size="large" footer={footer} onClose={onClose}>
    <Stack>
      {item.img.length > 0 && (
        <Inline>
          {item.img.map((file) => (
            <Thumbnail key={file.id} file={file} />
          ))}
        </Inline>
      )}
      <Descriptions
        items={[
          { label: '所属企业', value: item.belongCompany },
          { label: '联系人', value: item.contactName },
          { label: '联系电话', value: item.contactNum },
          { label: '分类', value: categoryOf(item) },
          { label: '价格', value: inYuan(item.price) },
          ...(item.mark === 'device' ? deviceFacts(item) : []),
          { label: '详情', value: item.detail, wide: true },
        ]}
      />
    </Stack>
  </Dialog>
);
