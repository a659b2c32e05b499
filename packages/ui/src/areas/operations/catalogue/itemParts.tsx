import {
  catalogueLabels,
  type CatalogueItem,
  type CatalogueMark,
  type CatalogueQuery,
  type CatalogueType,
} from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Inline } from '../../../foundation/primitives/layout.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';

const Tags = styled(Inline)`
  gap: 4px;
`;

export const tagsOf = (tags: readonly string[] | undefined) =>
  tags?.length ? (
    <Tags>
      {tags.map((tag) => (
        <Tag key={tag}>{tag}</Tag>
      ))}
    </Tags>
  ) : null;

export const categoryOf = ({ typeName, mainTypeName, subTypeName }: CatalogueItem): string =>
  typeName ?? `${mainTypeName} / ${subTypeName}`;

export const markOptions = Object.entries(catalogueLabels).map(([value, label]) => ({
  value,
  label,
}));

/** The filters that the managers' list and the shelf share. */
export const itemFilters = (
  mark: CatalogueMark,
  types: readonly CatalogueType[],
): FilterField<Omit<CatalogueQuery, 'available'>>[] => [
  { kind: 'text', name: 'name', label: `${catalogueLabels[mark]}名称` },
  { kind: 'text', name: 'companyName', label: '所属企业' },
  {
    kind: 'select',
    name: 'typeId',
    label: '分类',
    options: types.map(({ id, name }) => ({ value: id, label: name })),
  },
];
