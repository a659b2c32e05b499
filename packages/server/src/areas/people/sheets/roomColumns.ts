import {
  fromFen,
  matchKey,
  MAX_REGION_LENGTH,
  roomNumbersIn,
  toFen,
  type Reading,
} from '@biopark/domain/internal';
import { roomAreaField, roomEditSchema, validate } from '@biopark/domain/internal/schemas';
import type { Schema } from 'yup';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { textCell } from '../../../platform/imports/cellTypes.ts';
import { optional, required, type ValuesOf } from '../../../platform/imports/columns.ts';
import { quantityCell } from '../../../platform/imports/numberCells.ts';
import { refined } from '../../../platform/imports/refined.ts';
import { ruledCell } from '../../../platform/imports/ruledCell.ts';
import { floorCell } from './floorCell.ts';
/** Reads a name as the park spells it, or else as the sheet first does. */
function nameCell(maxLength: number, known: readonly string[], hint: string) {
  const spellings = new Map(known.map((name) => [matchKey(name), name]));
  return refined(
    { ...textCell(maxLength), hint, preset: true },
    (text): Reading<string> => {
      const key = matchKey(text);
      if (!key) return { problem: '不能为空' };
      if (!spellings.has(key)) spellings.set(key, text);
      return { value: known.includes(text) ? text : (spellings.get(key) ?? text) };
    },
    String,
  );
}

const numberCell = ruledCell(textCell(100), roomEditSchema.fields.number as Schema<string>);
const areaRule = roomAreaField();
const squareMetres = quantityCell('平方米', 2);

/** In hundredths of a square metre. */
const areaCell = refined(
  { ...squareMetres, hint: '如 120 或 120.5' },
  (text): Reading<number> => {
    const { fieldErrors } = validate(areaRule, text);
    return fieldErrors
      ? { problem: `有误：${Object.values(fieldErrors).join()}` }
      : { value: toFen(text) };
  },
  fromFen,
);

export async function roomColumns({ db }: WorkContext) {
  const regions = await db.selectFrom('regions').select('name').execute();
  return {
    region: required(
      '区域',
      nameCell(
        MAX_REGION_LENGTH,
        regions.map(({ name }) => name),
        '园区还没有的区域会自动新建',
      ),
      ['所在区域', '所属区域', '区域名称', '片区', '分区', '园区', '地块'],
    ),
    building: required('楼栋', nameCell(30, [], '如 1号楼；还没有的楼栋会自动新建'), [
      '楼栋名称',
      '楼栋号',
      '所在楼栋',
      '所属楼栋',
      '楼宇',
      '楼宇名称',
      '楼号',
      '栋号',
      '幢号',
      '楼幢',
      '楼座',
      '栋',
      '楼棟',
      '樓棟',
    ]),
    floor: required('楼层', floorCell, [
      '所在楼层',
      '所属楼层',
      '楼层号',
      '层',
      '层数',
      '层号',
      '樓層',
    ]),
    number: required(
      '房间号',
      refined(
        { ...numberCell, hint: '每行一个，如 101；同一楼栋内不能重复' },
        (text): Reading<string> => ({ value: roomNumbersIn(text)[0] ?? text }),
        String,
      ),
      ['房号', '房间', '房间编号', '房间号码', '房间名称', '门牌号', '室号', '单元号'],
    ),
    area: optional('面积', areaCell, ['建筑面积', '房间面积', '租赁面积', '计租面积', '可租面积']),
  };
}

export type RoomValues = ValuesOf<Awaited<ReturnType<typeof roomColumns>>>;
