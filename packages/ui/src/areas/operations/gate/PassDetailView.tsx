import {
  gateDirectionLabels,
  passTypes,
  passWindowText,
  transferTypeLabel,
  type GatePassDetail,
} from '@biopark/domain/internal';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { Timeline } from '../../../patterns/workflow/Timeline.tsx';
import { PassageView, PassGoodsLines, PassStateTag } from './passParts.tsx';

export function PassDetailView({ pass }: { pass: GatePassDetail }) {
  const { label, person, goods } = passTypes[pass.formType];
  const manner = pass.formType === 'wf' ? `（${transferTypeLabel(pass.transferType)}）` : '';
  return (
    <Stack>
      {pass.state === 'approved' && (
        <Alert tone="success">
          到门岗时请报{pass.plateNumber ? '车牌号' : '持条人姓名'}或通行证号 {pass.passNumber}
        </Alert>
      )}
      {pass.rejectionReasons && <Alert tone="danger">驳回原因：{pass.rejectionReasons}</Alert>}
      {pass.withdrawalReason && <Alert tone="warning">撤回原因：{pass.withdrawalReason}</Alert>}
      {pass.refusal && <Alert tone="warning">门岗拒绝放行：{pass.refusal}</Alert>}
      <Descriptions
        items={[
          { label: '通行证号', value: pass.passNumber },
          { label: '类型', value: label + manner },
          { label: '状态', value: <PassStateTag state={pass.state} /> },
          { label: '企业名称', value: pass.companyName },
          { label: '区域', value: pass.area },
          { label: '车牌号', value: pass.plateNumber },
          { label: person, value: pass.contacts },
          { label: '联系电话', value: pass.tel },
          { label: '通行时段', value: passWindowText(pass) },
          { label: goods, value: <PassGoodsLines {...pass} />, wide: true },
        ]}
      />
      {pass.verifyHistory.map((passage) => (
        <Section key={passage.direction} title={`${gateDirectionLabels[passage.direction]}核验`}>
          <PassageView passage={passage} />
        </Section>
      ))}
      <Section title="办理记录">
        <Timeline entries={pass.timeline} />
      </Section>
    </Stack>
  );
}
