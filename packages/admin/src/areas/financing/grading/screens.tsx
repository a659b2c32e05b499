import type { GradingLine, GradingQuery, IndustrialLine } from '@biopark/domain/internal';
import { GradingList, RubricCards, ScoringTaskList } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { companySearch } from '../../../app/lists/companySearch.ts';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useInPark, useMay, useUser } from '../../../app/session/user.ts';

interface ApplicationsProps {
  line: GradingLine | undefined;
  organising: boolean;
  applying: boolean;
}

function Applications({ line, organising, applying }: ApplicationsProps) {
  const api = useApi();
  const user = useUser();
  const inPark = useInPark();
  const calls = line === 'incubation' ? api.incubation : api.industrial;
  const load = organising ? calls.list : calls.ownList;
  const list = useList(
    `grading/${line ?? 'industrial'}/${organising ? 'all' : 'own'}`,
    (query: GradingQuery, options: { signal: AbortSignal }) => load({ line, ...query }, options),
    { keyword: '', state: '', ...(!line && { line: '' }) },
  );
  const part = organising
    ? {
        searchCompanies: companySearch(api),
        onCheck: calls.check,
        onSendBack: calls.sendBack,
        loadExperts: calls.experts,
        onAssign: calls.assign,
        onConfirm: calls.confirm,
        onReset: calls.reset,
      }
    : {
        ownCompany: user.companyInfo ?? undefined,
        defaultContact: { contacts: user.realname, tel: user.phone ?? '' },
        ...(inPark && { onSupplement: calls.supplement, onWithdraw: calls.withdraw }),
      };
  return (
    <GradingList
      line={line}
      {...list}
      {...part}
      loadDetail={calls.detail}
      upload={api.files.upload}
      onAdd={applying && inPark ? calls.add : undefined}
    />
  );
}

/** Without a line, all of them. */
export const industrialScreen = (line?: IndustrialLine) =>
  function IndustrialScreen() {
    return (
      <Applications
        line={line}
        organising={useMay('grading.manage')}
        applying={useMay('grading.apply')}
      />
    );
  };

export const HatchScreen = () => <Applications line="incubation" organising={false} applying />;

export const AssessScreen = () => <Applications line="incubation" organising applying={false} />;

export function ScoringScreen() {
  const { tasks, task, score } = useApi().industrial;
  return (
    <ScoringTaskList
      {...useList('scoringTasks', tasks, { keyword: '', line: '', state: '' })}
      loadTask={task}
      onScore={score}
    />
  );
}

export function RubricScreen() {
  const { rubrics } = useApi();
  const { data, error, refetch } = useQuery({
    queryKey: ['rubrics'],
    queryFn: ({ signal }) => rubrics.current({ signal }),
  });
  return (
    <RubricCards
      rubrics={data}
      error={error}
      onReload={() => void refetch()}
      loadVersions={rubrics.versions}
      onPublish={rubrics.publish}
    />
  );
}
