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
} from '@biopark/domain/internal';
import { useMemo } from 'react';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useEnvironment, type UploadFile } from '../../../foundation/theme/environment.ts';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { useDeletion, type DeletionProps } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import { withDetail, type Actions } from '../../../patterns/workflow/action.ts';
import {
  addDialog,
  editDialog,
  type RecordFormProps,
} from '../../../patterns/workflow/EditableList.tsx';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { detailOf } from '../../../patterns/workflow/useActions.tsx';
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
  const { desk = 'articles', choices, loadDetail, onAdd, onEdit, onPush } = props;
  const list = useListController(props);
  const noun = deskNouns[desk];
  const { deleteStep } = useDeletion({ onDelete: props.onDelete });
  const today = parkDate(useEnvironment().now());
  const isShown = ({ state }: Article) => state === 'published';
  const form = ({ record, ...rest }: RecordFormProps<ArticleDetail, ArticleDraft>) =>
    choices && (
      <ArticleFormDialog
        {...rest}
        desk={desk}
        article={record}
        choices={choices}
        upload={props.upload}
      />
    );
  const steps: Actions<Article> = [
    {
      label: '编辑',
      place: 'both',
      secondary: true,
      ...withDetail(loadDetail, editDialog({ onEdit, form })),
    },
    {
      label: (article) => (isShown(article) ? '撤回' : '发布'),
      place: 'both',
      confirm: (article) => ({
        message: isShown(article)
          ? '撤回后访客将无法查看，确定撤回？'
          : '发布后所有访客可见，确定发布？',
        detail: article.title,
      }),
      run: (article) =>
        (isShown(article) ? props.onWithdraw : props.onPublish)({
          id: article.id,
          version: article.version,
        }),
      done: (article) => (isShown(article) ? '已撤回' : '已发布'),
    },
    onPush && {
      label: '推送',
      when: (article) => isShown(article) && (article.deadline ?? today) >= today,
      dialog: (policy, { onClose }) => (
        <PolicyPushDialog
          policy={policy}
          searchCompanies={props.searchCompanies}
          onPush={onPush}
          onClose={onClose}
        />
      ),
    },
    deleteStep((article) => article.title, { when: (article) => !isShown(article) }),
  ];
  return (
    <RecordList
      list={list}
      label={`${noun}列表`}
      columns={articleColumns[desk]}
      filters={useMemo(() => articleFilters(desk, choices), [desk, choices])}
      steps={steps}
      detail={{
        ...detailOf(props),
        label: '预览',
        render: (dialog) => <ArticlePreviewDialog {...dialog} title={`${noun}预览`} />,
      }}
      adding={{
        label: `新建${noun}`,
        disabled: !choices,
        defaultOpen: props.defaultWriting,
        dialog: addDialog({ onAdd, form }),
      }}
    />
  );
}
