import { creditCheckCharacter } from '@biopark/domain/internal';
import type { Random } from './random.ts';

/** The companies that the sample sheets name. All names here are invented. */
export const SAMPLE_COMPANIES = [
  '成都犇鑫生物科技有限公司',
  '岷澜医药（成都）有限公司',
  '四川青禾源基因技术有限公司',
  '成都沐杉医疗器械有限公司',
  '锦川肽谷制药（四川）股份有限公司',
  '成都BioNexa细胞工程有限公司',
  '四川云栈中药研究院有限公司',
  '成都高新区澄观精准医学检验与创新药物临床转化联合研究中心有限责任公司',
];

const BRAND_STARTS = '蓉岷锦蜀芷澜翎珩沅芮晟屿禾朗璟泓萃弈昭栎';
const BRAND_ENDS = '川杉源谷衡熙澄越汀岚帆桐溪辰野合序泊舟原';
const TRADES = [
  '生物科技',
  '医药科技',
  '医疗器械',
  '基因技术',
  '制药',
  '诊断试剂',
  '细胞工程',
  '生物材料',
  '医学检验',
  '疫苗研发',
];
const SURNAMES = '王李张刘陈杨黄赵周吴徐孙何罗郑唐冯邓曾彭';
const GIVEN_NAMES = [
  '思远',
  '雨桐',
  '浩然',
  '欣怡',
  '子墨',
  '若琳',
  '俊杰',
  '晓岚',
  '文博',
  '静',
  '磊',
  '佳宁',
  '明轩',
  '舒婷',
  '峰',
  '一诺',
];

/** Invents names and numbers, never the same company or phone twice. */
export class Names {
  private readonly used = new Set(SAMPLE_COMPANIES);

  constructor(private readonly random: Random) {}

  private unique(make: () => string): string {
    let text = make();
    while (this.used.has(text)) text = make();
    this.used.add(text);
    return text;
  }

  company(): string {
    const { random } = this;
    return this.unique(
      () =>
        `${random.pick(['成都', '四川'])}${random.pick(BRAND_STARTS)}${random.pick(BRAND_ENDS)}${random.pick(TRADES)}${random.chance(0.15) ? '股份' : ''}有限公司`,
    );
  }

  person(): string {
    return this.random.pick(SURNAMES) + this.random.pick(GIVEN_NAMES);
  }

  mobile(): string {
    return this.unique(
      () => this.random.pick(['135', '139', '158', '177', '186', '199']) + this.random.digits(8),
    );
  }

  creditCode(): string {
    const body = this.unique(() => `91510100MA${this.random.digits(7)}`);
    return body + creditCheckCharacter(body);
  }
}
