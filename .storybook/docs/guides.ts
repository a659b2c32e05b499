import type { ComponentType } from 'react';

export interface Example {
  title: string;
  note: string;
  Component: ComponentType;
  source: string;
}

const modules = import.meta.glob<Record<string, ComponentType>>('./examples/*.tsx', {
  eager: true,
});
const sources = import.meta.glob<string>('./examples/*.tsx', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** A file of `examples/`, which exports one component. What is shown is what runs. */
function example(file: string, title: string, note: string): Example {
  const path = `./examples/${file}.tsx`;
  const [Component] = Object.values(modules[path] ?? {});
  const source = sources[path];
  if (!Component || !source) throw new Error(`${path} exports no example.`);
  return { title, note, Component, source };
}

const basic = (widget: string, note: string) =>
  example(`${widget}Basic`, '基本用法', `${note}组件须放在 \`BioparkProvider\` 之内。`);

const inHostModal = example(
  'InHostModal',
  '放进门户自己的弹窗',
  '各组件都可直接放进原生 `<dialog>` 或 antd 的 `Modal`，无需设置。移除文件时的确认框会显示在弹窗之上。',
);

/** By widget: its first example, then its recipes. */
export const guides: Record<string, Example[]> = {
  BillTable: [
    basic(
      'BillTable',
      '一行只需 `id`、`companyName`、`cost` 和 `state`，其余字段和 `summary` 都可省略。传入哪个回调，才出现哪个操作。',
    ),
    example(
      'BillTableAdapted',
      '增减列、筛选项和行操作',
      '`columns`、`filters` 和 `rowActions` 收到默认项，返回要显示的项。默认项的取值见类型 `BillColumnId`、`BillFilterName` 和 `BillActionId`。审核列表的写法相同。',
    ),
    example(
      'BillTableOwnPark',
      '区域、文字和样式',
      '`regions`、`wording` 和 `tokens` 写在 `BioparkProvider` 上，可替换的文字见 `listTexts` 和 `inputTexts`。`className`、`style`、`ref` 和 `data-*` 落在最外层元素上。',
    ),
    inHostModal,
  ],
  AuditTabs: [
    basic('AuditTabs', '页签只给出状态码，列表由门户按状态码加载。'),
    example('AuditTabsOwn', '自己的审核环节', '`tabs` 取代内置的页签。'),
  ],
  UploadSlot: [
    basic('UploadSlot', '文件上传成功后才进入 `value`。'),
    example(
      'UploadSlotInForm',
      '自己的格式、大小和表单',
      '提示文字随 `accept` 和 `maxBytes` 变化。用 `onBusyChange` 在上传完成前禁止提交；`disabled`、`onBlur`、`aria-invalid` 和 `ref` 可交给门户的表单库。',
    ),
    inHostModal,
  ],
  SmsPasswordDialog: [
    basic('SmsPasswordDialog', '渲染即打开，在 `onClose` 里移除。'),
    example(
      'SmsPasswordDialogOwnRule',
      '自己的密码规则和验证码位数',
      '`passwordRule` 的 `message` 既是输入提示，也是错误信息。',
    ),
  ],
  LabChecklistTree: [
    basic('LabChecklistTree', '`onValueChange` 给出每一项是否勾选。'),
    example('LabChecklistTreeOwn', '自己的服务项目', '传入 `groups` 后不再需要 `lab`。'),
    inHostModal,
  ],
  ListView: [
    basic(
      'ListView',
      '`useListLoader` 加载数据，`useListController` 保存筛选、分页和勾选，`ListView` 负责显示。',
    ),
    example(
      'ListViewActions',
      '行操作和批量操作',
      '已有数据时，直接把 `page` 交给 `useListController`。',
    ),
  ],
  FormDialog: [
    basic('FormDialog', '校验规则是一个 yup schema，每个 `Field` 对应其中一个字段。'),
    example(
      'FormDialogInputs',
      '其他输入组件',
      '凡有 `value` 和 `onValueChange` 的组件都可作为 `input`，其余属性原样传给它。文件未传完时不能提交。',
    ),
  ],
};
