import type { ImportOutcome, ImportReport } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { COMPANIES, failWith, fileOf, never } from '../../testing/fixtures.ts';
import { chooseFiles, press, shows, tick } from '../../testing/play.ts';
import { framed } from '../../testing/storyParameters.ts';
import { ImportDialog } from './ImportDialog.tsx';

function report(outcomes: ImportOutcome[], changes: Partial<ImportReport> = {}): ImportReport {
  const count = (outcome: ImportOutcome) => outcomes.filter((other) => other === outcome).length;
  const lines = outcomes.map((outcome, index) => ({
    row: index + 2,
    outcome,
    cells: { companyName: COMPANIES[index] ?? '', cost: outcome === 'faulty' ? '待定' : '1200.00' },
    stored: outcome === 'changed' ? { cost: '980.00' } : undefined,
  }));
  const columns = [
    { key: 'companyName', label: '企业名称', numeric: false },
    { key: 'cost', label: '费用', unit: '元', numeric: true },
  ];
  return {
    rows: [],
    errors: [],
    warnings: [],
    created: count('created'),
    unchanged: count('unchanged'),
    changed: count('changed'),
    kept: 0,
    total: `${1200 * (outcomes.length - count('faulty'))}.00`,
    preview: { columns, lines, rowCount: lines.length, faultyCount: count('faulty') },
    ...changes,
  };
}

const meta = {
  title: '通用模式/ImportDialog 导入',
  component: ImportDialog,
  parameters: framed(),
  args: {
    title: '导入水费账单',
    onImport: fn(never<ImportReport>),
    onDownloadTemplate: async () => fileOf('模板.xlsx'),
    onClose: fn(),
  },
} satisfies Meta<typeof ImportDialog>;
export default meta;
type Story = StoryObj<typeof ImportDialog>;

const chooseSheet = (name = '三月水费.xlsx') => chooseFiles([fileOf(name)]);

export const Default: Story = { name: '选择文件' };

export const Reading: Story = {
  name: '解析中',
  async play() {
    await chooseSheet();
    await expect(await screen.findByRole('progressbar')).toBeInTheDocument();
  },
};

export const Working: Story = {
  name: '大表格的进度',
  args: {
    onImport(_file, { onProgress, onWork }) {
      onProgress?.(1);
      onWork?.(0.6);
      return never();
    },
  },
  async play() {
    await chooseSheet();
    await expect(
      await screen.findByRole('progressbar', { value: { now: 60 } }),
    ).toBeInTheDocument();
  },
};

export const BadName: Story = {
  name: '文件名不合规',
  async play({ args }) {
    await chooseSheet('水费&电费.xlsx');
    await shows('请避免文件名包含 + = & / 特殊字符');
    await expect(args.onImport).not.toHaveBeenCalled();
  },
};

export const Faulty: Story = {
  name: '有误的行',
  args: {
    onImport: async () =>
      report(['created', 'faulty', 'created'], {
        errors: [{ row: 3, column: '费用', message: '“待定”不是数字' }],
      }),
  },
  async play() {
    await chooseSheet();
    await shows('第 3 行「费用」：“待定”不是数字');
    await tick('只看有误的行');
    await expect(screen.getAllByRole('row')).toHaveLength(2);
    await expect(screen.getByRole('button', { name: '确认导入' })).toBeDisabled();
  },
};

export const Changed: Story = {
  name: '覆盖须确认',
  args: {
    onImport: fn(async () =>
      report(['created', 'changed', 'unchanged'], {
        warnings: [{ row: 1, column: null, message: '以下列不会导入：滞纳金' }],
      }),
    ),
  },
  async play({ args }) {
    await chooseSheet();
    await shows('原为 980.00');
    await expect(screen.getByRole('button', { name: '确认导入' })).toBeDisabled();
    await tick(/覆盖 1 条/);
    await press('确认导入');
    await shows('导入成功：新增 1 条，覆盖 1 条，跳过 1 条');
    await expect(args.onImport).toHaveBeenLastCalledWith(
      expect.any(File),
      expect.objectContaining({ overwrite: true }),
    );
  },
};

export const Failed: Story = {
  name: '上传失败',
  args: { onImport: failWith('请求超时，请重试') },
  async play() {
    await chooseSheet();
    await shows('请求超时，请重试');
  },
};

export const Similar: Story = {
  name: '疑似重复的行',
  args: {
    onImport: fn(async () => {
      const message =
        '与已有记录（A1-0210 2026.03.01-2026.03.31，1,200.00 元）相似，可能是房间号写错';
      const read = report(['created'], {
        similar: 1,
        warnings: [{ row: 2, column: null, message }],
      });
      const lines = read.preview.lines.map((line) => ({ ...line, similar: message }));
      return { ...read, preview: { ...read.preview, lines } };
    }),
  },
  async play({ args }) {
    await chooseSheet();
    await shows('疑似重复');
    await expect(screen.getByRole('button', { name: '确认导入' })).toBeDisabled();
    await tick(/已核对 1 条/);
    await press('确认导入');
    await expect(args.onImport).toHaveBeenLastCalledWith(
      expect.anything(),
      expect.objectContaining({ allowSimilar: true }),
    );
  },
};
