import {
  catalogueLabels,
  catalogueTagLabels,
  EQUIPMENT_TAG,
  SERVICE_TAGS,
  type CatalogueMark,
  type CatalogueTag,
  type CatalogueType,
  type CatalogueTypeDraft,
} from '@biopark/domain/internal';
import { catalogueTypeNameSchema } from '@biopark/domain/internal/schemas';
import { Plus } from 'lucide-react';
import { useMemo, useState } from 'react';
import { styled } from 'styled-components';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Inline, Spread, Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { plainList } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import { oneByOne, useDeletion } from '../../../patterns/list/useDeletion.tsx';

/** After each of these the host supplies the new `types`. */
export interface CatalogueTypeEditing {
  add(draft: CatalogueTypeDraft): Promise<unknown>;
  rename(change: { id: string; version: number; name: string }): Promise<unknown>;
  delete(id: string): Promise<unknown>;
}

interface TypesDialogProps extends CatalogueTypeEditing {
  mark: CatalogueMark;
  types: readonly CatalogueType[];
  onClose(): void;
}

interface Naming {
  title: string;
  renamed?: CatalogueType;
  add?(name: string): Promise<unknown>;
}

const Tree = styled.ul`
  ${plainList}

  & & {
    padding-left: 24px;
    color: ${token.textMuted};
  }
  > li > div {
    padding: 6px 0;
    border-bottom: 1px solid ${token.border};

    > div {
      gap: 12px;
    }
  }
  + button {
    justify-self: start;
    margin-top: 8px;
  }
`;

export function TypesDialog({
  mark,
  types,
  add,
  rename,
  delete: remove,
  onClose,
}: TypesDialogProps) {
  const { deleteRow } = useDeletion({ onDelete: oneByOne(remove) });
  const [naming, setNaming] = useState<Naming>();
  const tags: readonly CatalogueTag[] = mark === 'device' ? [EQUIPMENT_TAG] : SERVICE_TAGS;
  const addTitle = mark === 'device' ? '新增类型' : '新增大类';

  const startAdding = (title: string, tag: CatalogueTag, parentId?: string) =>
    setNaming({ title, add: (name) => add({ tag, parentId, name }) });
  const startRenaming = (renamed: CatalogueType) => setNaming({ title: '重命名分类', renamed });
  const rows = useMemo(() => types.flatMap((type) => [type, ...type.subTypes]), [types]);

  const branch = (nodes: readonly CatalogueType[], major: boolean) => (
    <Tree>
      {nodes.map((type) => (
        <li key={type.id}>
          <Spread role="group" aria-label={type.name}>
            {type.name}
            <Inline>
              {major && (
                <Button
                  variant="link"
                  onClick={() => startAdding(`新增“${type.name}”的小类`, type.tag, type.id)}
                >
                  新增小类
                </Button>
              )}
              <Button variant="link" onClick={() => startRenaming(type)}>
                重命名
              </Button>
              <Button
                variant="link"
                danger
                onClick={() => deleteRow({ id: type.id, label: type.name })}
              >
                删除
              </Button>
            </Inline>
          </Spread>
          {type.subTypes.length > 0 && branch(type.subTypes, false)}
        </li>
      ))}
    </Tree>
  );

  return (
    <>
      <Dialog title={`${catalogueLabels[mark]}分类`} onClose={onClose}>
        <Stack>
          {tags.map((tag) => (
            <Section key={tag} title={catalogueTagLabels[tag]}>
              <div>
                {branch(
                  types.filter((type) => type.tag === tag),
                  mark === 'service',
                )}
                <Button icon={<Plus />} onClick={() => startAdding(addTitle, tag)}>
                  {addTitle}
                </Button>
              </div>
            </Section>
          ))}
        </Stack>
      </Dialog>
      {naming && (
        <Renewable record={naming.renamed} from={{ page: { rows } }}>
          {(type) => (
            <FormDialog
              title={naming.title}
              size="small"
              successMessage={type ? '修改成功' : '添加成功'}
              schema={catalogueTypeNameSchema}
              initial={{ name: type?.name ?? '' }}
              onSubmit={async ({ name }) =>
                type ? rename({ id: type.id, version: type.version, name }) : naming.add?.(name)
              }
              onClose={() => setNaming(undefined)}
            >
              <Field name="name" label="分类名称" required />
            </FormDialog>
          )}
        </Renewable>
      )}
    </>
  );
}
