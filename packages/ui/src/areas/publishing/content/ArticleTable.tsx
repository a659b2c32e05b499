import {
  parkDate,
  type Article,
  type ArticleChoices,
  type ArticleDesk,
  type ArticleDetail,
  type ArticleDraft,
  type ArticleQuery,
  type Page,
  type PolicyPush,
  type PolicyPushReport,
  type SeenContent,
} from '@biopark/domain';
import { Plus } from 'lucide-react';
import { useCallback, useMemo, useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import { useEnvironment, type UploadFile } from '../../../foundation/theme/environment.ts';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useDeletion, type DeletionProps } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { useOpenedRecord, type OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import { articleColumns, articleFilters, deskNouns } from './articleColumns.tsx';

const ArticleFormDialog = onDemand(
  async () => (await import('./ArticleFormDialog.tsx')).ArticleFormDialog,
);
const ArticlePreviewDialog = onDemand(
  async () => (await import('./ArticlePreviewDialog.tsx')).ArticlePreviewDialog,
);
const PolicyPushDialog = onDemand(
  async () => (await import('./PolicyPushDialog.tsx')).PolicyPushDialog,
);

export interface ArticleTableProps
  extends
    ListProps<Page<Article>, ArticleQuery>,
    OpenedRecordProps,
    Pick<DeletionProps, 'onDelete'> {
  /** Which content it holds. @default 'articles' */
  desk?: ArticleDesk;
  /** The columns and labels on offer. Nothing can be written until they are here. */
  choices: ArticleChoices | undefined;
  /** Starts with the editor open on a new article. @default false */
  defaultWriting?: boolean;
  /** Fetches an article with its content and timeline. */
  loadDetail(id: string, options: { signal?: AbortSignal }): Promise<ArticleDetail>;
  /** Stores a cover or an attachment. */
  upload: UploadFile;
  /** Takes a new article. */
  onAdd(draft: ArticleDraft): Promise<unknown>;
  /** Takes a changed article. */
  onEdit(draft: ArticleDraft & SeenContent): Promise<unknown>;
  /** Puts an article on the site. */
  onPublish(article: SeenContent): Promise<unknown>;
  /** Takes an article off the site. */
  onWithdraw(article: SeenContent): Promise<unknown>;
  /** Without it a published policy has no 推送. */
  onPush?(push: PolicyPush): Promise<PolicyPushReport>;
  /** Finds the companies to push to. Without it a push goes to all. */
  searchCompanies?: SearchOptions;
}

/** Articles, notices or policies: write, preview, publish, withdraw and push. */
export function ArticleTable(props: ArticleTableProps) {
  const { desk = 'articles', choices, loadDetail, onAdd, onEdit, onPush, onDelete } = props;
  const noun = deskNouns[desk];
  const { attempt, confirm, toast } = useFeedback();
  const list = useListController(props);
  const { deleteRow } = useDeletion(list, { onDelete });
  const [openedId, open] = useOpenedRecord(props);
  const [form, setForm] = useState<{ article?: ArticleDetail } | undefined>(
    props.defaultWriting ? {} : undefined,
  );
  const [pushed, setPushed] = useState<Article>();

  const edit = useStable((id: string) =>
    attempt(async () => {
      setForm({ article: await loadDetail(id, {}) });
      open(null);
    }),
  );

  const toggle = useStable(async ({ id, version, state, title }: Article) => {
    const shown = state === 'published';
    const message = shown ? '撤回后访客将无法查看，确定撤回？' : '发布后所有访客可见，确定发布？';
    if (!(await confirm({ message, detail: title }))) return;
    await attempt(async () => {
      await (shown ? props.onWithdraw : props.onPublish)({ id, version });
      toast(shown ? '已撤回' : '已发布');
      open(null);
    });
  });

  const [mayPush, mayDelete] = [onPush !== undefined, onDelete !== undefined];
  const today = parkDate(useEnvironment().now());
  const actions = useCallback(
    (article: Article) => {
      const { id, title, state } = article;
      return (
        <>
          <Button variant="link" onClick={() => open(id)}>
            预览
          </Button>
          <Button variant="link" onClick={() => edit(id)}>
            编辑
          </Button>
          <Button variant="link" onClick={() => toggle(article)}>
            {state === 'published' ? '撤回' : '发布'}
          </Button>
          {mayPush && state === 'published' && (article.deadline ?? today) >= today && (
            <Button variant="link" onClick={() => setPushed(article)}>
              推送
            </Button>
          )}
          {mayDelete && state !== 'published' && (
            <Button variant="link" danger onClick={() => deleteRow({ id, label: title })}>
              删除
            </Button>
          )}
        </>
      );
    },
    [open, edit, toggle, deleteRow, mayPush, mayDelete, today],
  );

  return (
    <>
      <ListView
        list={list}
        label={`${noun}列表`}
        columns={articleColumns[desk]}
        filters={useMemo(() => articleFilters(desk, choices), [desk, choices])}
        actions={actions}
        toolbar={
          <Button variant="primary" icon={<Plus />} disabled={!choices} onClick={() => setForm({})}>
            新建{noun}
          </Button>
        }
      />
      {openedId && (
        <ArticlePreviewDialog
          key={openedId}
          title={`${noun}预览`}
          load={(signal) => loadDetail(openedId, { signal })}
          actions={(article) => (
            <>
              <Button onClick={() => edit(article.id)}>编辑</Button>
              <Button variant="primary" onClick={() => toggle(article)}>
                {article.state === 'published' ? '撤回' : '发布'}
              </Button>
            </>
          )}
          onClose={() => open(null)}
        />
      )}
      {form && choices && (
        <Renewable record={form.article} from={(id) => loadDetail(id, {})}>
          {(article) => (
            <ArticleFormDialog
              desk={desk}
              article={article}
              choices={choices}
              upload={props.upload}
              onSubmit={(draft) =>
                article
                  ? onEdit({ ...draft, id: article.id, version: article.version })
                  : onAdd(draft)
              }
              onClose={() => setForm(undefined)}
            />
          )}
        </Renewable>
      )}
      {pushed && onPush && (
        <PolicyPushDialog
          policy={pushed}
          searchCompanies={props.searchCompanies}
          onPush={onPush}
          onClose={() => setPushed(undefined)}
        />
      )}
    </>
  );
}
