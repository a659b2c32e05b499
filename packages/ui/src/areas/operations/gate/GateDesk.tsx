import type {
  GateDeskFacts,
  GateDeskQuery,
  GatePass,
  NewGateVerification,
  Page,
} from '@biopark/domain/internal';
import { RotateCw } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { TextInput } from '../../../foundation/inputs/TextInput.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Card, Muted, Spread, Stack } from '../../../foundation/primitives/layout.ts';
import { StateView } from '../../../foundation/primitives/StateView.tsx';
import { TabStrip } from '../../../foundation/primitives/TabStrip.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { plainList } from '../../../foundation/theme/mixins.ts';
import { ListPlaceholder } from '../../../patterns/list/listParts.tsx';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { Pager } from '../../../patterns/list/Pager.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { PassCard } from './PassCard.tsx';

const VerifyDialog = onDemand(async () => (await import('./deskDialogs.tsx')).VerifyDialog);
const RefuseDialog = onDemand(async () => (await import('./deskDialogs.tsx')).RefuseDialog);

export interface GateDeskProps extends ListProps<Page<GatePass> & GateDeskFacts, GateDeskQuery> {
  /** Stores a photo, such as `api.files.upload`. */
  upload: UploadFile;
  /** Records an entry or an exit. */
  onVerify(passage: NewGateVerification): Promise<unknown>;
  /** Records that a pass was turned away, and why. */
  onRefuse(refusal: { id: string; reason: string }): Promise<unknown>;
}

/** Controls are large enough for a gloved thumb; 16 px keeps a phone from zooming on focus. */
const Desk = styled(Stack)`
  --bp-control-height: 44px;
  gap: 12px;
  padding-bottom: 16px;

  form {
    display: flex;
    gap: 8px;
    max-width: 520px;

    input {
      font-size: 16px;
    }
  }
`;

const Cards = styled.ul`
  ${plainList}
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
  gap: 12px;
`;

function SearchBox({ keyword, onSearch }: { keyword: string; onSearch(keyword: string): void }) {
  const [text, setText] = useState(keyword);
  return (
    <form
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        onSearch(text.trim());
      }}
    >
      <TextInput
        aria-label="车牌号或通行证号"
        placeholder="车牌、证号的后几位，或姓名"
        enterKeyHint="search"
        autoComplete="off"
        maxLength={30}
        value={text}
        onValueChange={setText}
      />
      <Button variant="primary" type="submit">
        查找
      </Button>
    </form>
  );
}

const emptyTexts = {
  today: '今天没有待通行的申请',
  inside: '没有仍在园内的车辆',
  search: '没有找到通行证，请核对车牌、证号或姓名',
};

/** The guard's phone page: find a pass, check the goods, photograph, and let it in or out. */
export function GateDesk(props: GateDeskProps) {
  const list = useListController(props);
  const [verified, setVerified] = useState<GatePass>();
  const [refused, setRefused] = useState<GatePass>();
  const { page } = list;
  const { show = 'today', keyword = '' } = list.query;

  const passes = (
    <Stack aria-busy={list.loading}>
      {page?.rows.length ? (
        <Cards aria-label="通行证">
          {page.rows.map((pass) => (
            <PassCard
              key={pass.id}
              pass={pass}
              now={new Date(page.now)}
              onVerify={setVerified}
              onRefuse={setRefused}
            />
          ))}
        </Cards>
      ) : (
        <Card>
          {page?.total === 0 ? (
            <StateView state="empty" description={emptyTexts[keyword ? 'search' : show]} />
          ) : (
            <ListPlaceholder list={list} />
          )}
        </Card>
      )}
      {page && page.total > list.pageSize && (
        <Pager label="通行证" total={page.total} list={list} />
      )}
      {list.reload && (
        <Button
          variant="quiet"
          icon={<RotateCw />}
          busy={list.loading}
          onClick={() => list.reload?.()}
        >
          刷新
        </Button>
      )}
    </Stack>
  );

  return (
    <Desk>
      <SearchBox
        key={keyword}
        keyword={keyword}
        onSearch={(text) => list.filter({ keyword: text })}
      />
      {keyword ? (
        <>
          <Spread>
            <Muted>“{keyword}”的查找结果</Muted>
            <Button variant="link" onClick={() => list.filter({ keyword: '' })}>
              返回列表
            </Button>
          </Spread>
          {passes}
        </>
      ) : (
        <TabStrip
          label="通行证范围"
          tabs={[
            { id: 'today', label: '今日待通行', count: page?.counts.today },
            { id: 'inside', label: '仍在园内', count: page?.counts.inside },
          ]}
          value={show}
          onValueChange={(next) => list.filter({ show: next })}
        >
          {passes}
        </TabStrip>
      )}
      {verified && (
        <VerifyDialog
          pass={verified}
          fenceName={page?.fenceName ?? ''}
          upload={props.upload}
          onVerify={props.onVerify}
          onClose={() => setVerified(undefined)}
        />
      )}
      {refused && (
        <RefuseDialog
          pass={refused}
          onRefuse={props.onRefuse}
          onClose={() => setRefused(undefined)}
        />
      )}
    </Desk>
  );
}
