import type { ListedProviderDetail } from '@biopark/domain/internal';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { RichText } from '../../../patterns/richText/RichText.tsx';

type Offer = Pick<ListedProviderDetail, 'types' | 'industry' | 'businessContactTel' | 'detail'>;

/** What a provider does, as both its reviewer and the directory show it. */
export const ProviderOffer = ({ offer }: { offer: Offer }) => (
  <>
    <Descriptions
      items={[
        { label: '所属行业', value: offer.industry },
        { label: '联系电话', value: offer.businessContactTel },
        {
          label: '服务类型',
          wide: true,
          value: offer.types
            .map((group) => `${group.name}：${group.children.map(({ name }) => name).join('、')}`)
            .join('\n'),
        },
      ]}
    />
    <Section title="服务介绍">
      <RichText html={offer.detail} />
    </Section>
  </>
);
