import type { CompanyHeadcount, CompanyQuery, Page } from '@biopark/domain/internal';
import { Search } from 'lucide-react';
import { useEffect, useRef, useState, type FormEvent } from 'react';
import { styled } from 'styled-components';
import { TextInput } from '../../../foundation/inputs/TextInput.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView, StateView } from '../../../foundation/primitives/StateView.tsx';
import { useLoad } from '../../../foundation/state/useLoad.ts';
import { useStable } from '../../../foundation/state/useStable.ts';
import { NARROW } from '../../../foundation/theme/mixins.ts';
import { SideChoices, SidePanel } from './sidePanel.ts';

export type LoadCompanies = (
  query: CompanyQuery,
  options: { signal: AbortSignal },
) => Promise<Page<CompanyHeadcount>>;

interface CompanyPanelProps {
  load: LoadCompanies;
  value: string | undefined;
  onValueChange(companyId: string): void;
  /** Called with the first company when the list arrives and none is chosen. */
  onDefault(companyId: string): void;
}

const PAGE_SIZE = 10;

const Panel = styled(SidePanel)`
  width: 268px;
  > form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    gap: 4px;
    margin: 0 8px;
  }
  ${NARROW} {
    width: auto;
    max-height: 280px;
  }
`;

/** Calls back once it is scrolled into view. The button serves the keyboard. */
function More({ onReach }: { onReach(): void }) {
  const marker = useRef<HTMLLIElement>(null);
  const reach = useStable(onReach);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && reach(),
    );
    if (marker.current) observer.observe(marker.current);
    return () => observer.disconnect();
  }, [reach]);
  return (
    <li ref={marker}>
      <Button variant="quiet" onClick={onReach}>
        加载更多
      </Button>
    </li>
  );
}

/** One page of companies. It renders the next one when its end is reached. */
function CompanyPage({
  name,
  pageNum,
  ...panel
}: CompanyPanelProps & { name: string; pageNum: number }) {
  const { load, value, onValueChange, onDefault } = panel;
  const [extended, setExtended] = useState(false);
  const { data, error, reload } = useLoad('', (signal) =>
    load({ name, pageNum, pageSize: PAGE_SIZE }, { signal }),
  );

  const fallback = pageNum === 1 && !value ? data?.rows[0]?.id : undefined;
  const chooseDefault = useStable(onDefault);
  useEffect(() => {
    if (fallback) chooseDefault(fallback);
  }, [fallback, chooseDefault]);

  if (!data)
    return (
      <li>{error ? <FailureView error={error} onRetry={reload} /> : <Skeleton lines={3} />}</li>
    );
  if (data.total === 0)
    return (
      <li>
        <StateView state="empty" />
      </li>
    );
  return (
    <>
      {data.rows.map((company) => (
        <li key={company.id}>
          <button
            type="button"
            aria-pressed={company.id === value}
            onClick={() => onValueChange(company.id)}
          >
            <span>{company.name}</span>
            {(company.movedOutOn || company.userCount === 0) && (
              <Muted>{company.movedOutOn ? '已迁出' : '无用户'}</Muted>
            )}
          </button>
        </li>
      ))}
      {extended && <CompanyPage {...panel} name={name} pageNum={pageNum + 1} />}
      {!extended && pageNum * PAGE_SIZE < data.total && <More onReach={() => setExtended(true)} />}
    </>
  );
}

/** The park's companies and then its former ones, searched by name and loaded as the list is scrolled. */
export function CompanyPanel(props: CompanyPanelProps) {
  const [draft, setDraft] = useState('');
  const [search, setSearch] = useState({ name: '', round: 0 });

  function apply(name: string) {
    setDraft(name);
    setSearch({ name, round: search.round + 1 });
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    apply(draft.trim());
  }

  return (
    <Panel as="section" aria-label="入驻企业">
      <h2>入驻企业</h2>
      <form role="search" aria-label="搜索企业" onSubmit={submit}>
        <TextInput
          aria-label="企业名称"
          placeholder="请输入企业名称"
          value={draft}
          onValueChange={setDraft}
        />
        <Button type="submit" aria-label="搜索" icon={<Search />} />
        <Button onClick={() => apply('')}>重置</Button>
      </form>
      <SideChoices key={search.round}>
        <CompanyPage {...props} name={search.name} pageNum={1} />
      </SideChoices>
    </Panel>
  );
}
