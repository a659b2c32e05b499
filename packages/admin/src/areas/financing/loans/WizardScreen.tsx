import { ApiError } from '@biopark/api-client';
import type { LoanDraft, LoanForm } from '@biopark/domain/internal';
import {
  Alert,
  Button,
  Card,
  FailureView,
  Inline,
  LoanWizard,
  SearchSelect,
  Skeleton,
  Stack,
  StateView,
} from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router';
import { companySearch } from '../../../app/lists/companySearch.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useInPark } from '../../../app/session/user.ts';
import { SavedDrafts } from './SavedDrafts.tsx';

interface Opening {
  id: string | null;
  productIds: string[];
  /** Staff who apply for a company choose it first. */
  companyId: string | undefined;
}

function Wizard({ opening, onStarted }: { opening: Opening; onStarted(id: string): void }) {
  const api = useApi();
  const navigate = useNavigate();
  const inPark = useInPark();
  const { id, productIds, companyId } = opening;
  const { data, error, refetch } = useQuery({
    queryKey: ['loanWizard', opening],
    async queryFn({ signal }) {
      const [products, loan, prefill, saved] = await Promise.all([
        api.products.list({ signal }),
        id ? api.loans.detail({ baseId: id }, { signal }) : null,
        id ? null : api.loans.prefill({ companyId }, { signal }),
        id ? null : api.loans.list({ qryCheckState: 1000, companyId, pageSize: 50 }, { signal }),
      ]);
      const drafts = saved?.rows.filter(({ actions }) => actions.includes('edit')) ?? [];
      return { products, loan, prefill, drafts };
    },
    // The wizard holds the form from here on, and a later visit must not start from this answer.
    meta: { keptOnWrite: true },
    staleTime: Infinity,
    gcTime: 0,
  });
  // A save that ends after the user has gone elsewhere must not bring them back.
  const shown = useRef(false);
  useEffect(() => {
    shown.current = true;
    return () => void (shown.current = false);
  }, []);

  if (!inPark)
    return <StateView state="forbidden" description="企业已迁出园区，不能填写贷款申请" />;
  if (error instanceof ApiError && error.kind === 'notFound')
    return (
      <StateView
        state="notFound"
        description="这份草稿不存在或已被删除"
        action={
          <Inline>
            <Button onClick={() => void navigate('/loansList')}>查看贷款申请</Button>
            <Button variant="primary" onClick={() => void navigate('/loanApply')}>
              填写新的申请
            </Button>
          </Inline>
        }
      />
    );
  if (!data) return error ? <FailureView error={error} onRetry={refetch} /> : <Skeleton />;
  const { products, loan, prefill, drafts } = data;
  if (loan && !loan.draft)
    return (
      <StateView
        state="forbidden"
        description={`只有经办人（${loan.createByName}）可以修改草稿和被初审退回的申请`}
        action={<Button onClick={() => void navigate(`/loansList?id=${loan.id}`)}>查看申请</Button>}
      />
    );
  if (!loan && !prefill)
    return (
      <Card>
        <Stack>
          <SavedDrafts drafts={drafts} />
          <Alert>贷款申请以企业的名义提交。请先选择企业，您将作为这份申请的经办人。</Alert>
          <SearchSelect
            aria-label="申请企业"
            placeholder="输入企业名称搜索"
            search={companySearch(api)}
            value={null}
            onValueChange={(company) =>
              void navigate(`?companyId=${company?.value}&productIds=${productIds.join()}`)
            }
          />
        </Stack>
      </Card>
    );

  async function save(draft: LoanForm & Partial<LoanDraft>) {
    const saved = await api.loans.saveDraft({ ...draft, companyId });
    if (!draft.baseId && shown.current) onStarted(saved.baseId);
    return saved;
  }

  return (
    <Stack>
      <SavedDrafts drafts={drafts} />
      <LoanWizard
        products={products}
        defaultValue={loan?.draft?.form ?? { ...prefill, productIds }}
        draft={loan?.draft ?? undefined}
        requests={loan?.firstAddDataRemark.concat(loan.checkRemark ?? [])}
        upload={api.files.upload}
        loadDraft={async (baseId) => (await api.loans.detail({ baseId })).draft}
        onSave={save}
        onSubmit={(application) => api.loans.submit(application).then(() => navigate('/loansList'))}
      />
    </Stack>
  );
}

/** `?id=` opens a draft, and `?productIds=a,b` starts one. Its first save puts its id in the address. */
export function WizardScreen() {
  const [search, setSearch] = useSearchParams();
  const location = useLocation();
  const read = () => ({
    address: location.search,
    key: location.key,
    opening: {
      id: search.get('id'),
      productIds: search.get('productIds')?.split(',').filter(Boolean) ?? [],
      companyId: search.get('companyId') ?? undefined,
    },
  });
  const [visit, setVisit] = useState(read);
  // Any other change of address is a new visit; the one that the first save makes is not.
  if (visit.address !== location.search)
    setVisit(location.state === visit.key ? { ...visit, address: location.search } : read());

  return (
    <Wizard
      key={visit.key}
      opening={visit.opening}
      onStarted={(id) => setSearch({ id }, { replace: true, state: visit.key })}
    />
  );
}
