import { billFamilies, type BillFamily } from '@biopark/domain/internal';
import type { Columns } from './columns.ts';
import { spellingKey } from './spellingKey.ts';

/**
 * How titles and headings name each family's charge. `charge` is a name that only that family's
 * amount column has. The longer phrases come first, so that 设备租金 is not rent.
 */
const subjects: Record<BillFamily, { charge: string; words: RegExp }> = {
  device: { charge: '设备租赁费', words: /(?:设备|仪器)(?:租赁|租金|租用|使用|费)/ },
  meetingRoom: { charge: '会议室费用', words: /会议室(?:租金)?/ },
  ground: { charge: '场地服务费', words: /场地(?:服务|使用)?费|场地服务/ },
  propertyManage: {
    charge: '物业费',
    words: /物[业管](?:管理|服务)?费|物业(?:账单|明细)|^物业$/,
  },
  water: { charge: '水费', words: /水费|用水|水表|自来水|^水$/ },
  wattage: { charge: '电费', words: /电费|用电|电表|^电$/ },
  rent: { charge: '房租', words: /租金|房租/ },
};

const families = Object.keys(subjects) as BillFamily[];

function familiesNamedIn(text: string): BillFamily[] {
  let rest = spellingKey(text).replace(/水[、/]?电(?=费|明细|账单|$)/g, '水费电费');
  return families.filter((family) => {
    const before = rest;
    rest = rest.split(subjects[family].words).join('|');
    return rest !== before;
  });
}

/** Tells a bill family's own titles and headings from those of the others. */
export class Subject {
  private readonly family: BillFamily | undefined;

  constructor(columns: Columns) {
    const names = Object.values(columns).flatMap(({ aliases }) => aliases);
    this.family = families.find((family) => names.includes(subjects[family].charge));
  }

  isOwn(text: string): boolean {
    return this.family !== undefined && familiesNamedIn(text).includes(this.family);
  }

  /** Why a text seems to be about another family, if it names one and not this one. */
  doubtAbout(text: string): string | undefined {
    if (!this.family || this.isOwn(text)) return undefined;
    const [other] = familiesNamedIn(text);
    return (
      other &&
      `写的是${billFamilies[other].label}，而正在导入的是${billFamilies[this.family].label}账单`
    );
  }
}
