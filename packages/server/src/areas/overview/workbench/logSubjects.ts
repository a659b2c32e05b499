import { demandKinds, gradingLineLabels } from '@biopark/domain/internal';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Subject } from '../../../platform/backend/tables.ts';
import { labelled, quoted } from '../../../platform/db/labelled.ts';

const nameIn = (table: string, column: string, id: string) =>
  `(select ${column} from ${table} as other where other.id = ${id})`;

const COMPANY = nameIn('companies', 'name', 'record.company_id');

/** SQL for some values of the entry's record, parted by spaces; null if the table lacks the record. */
const from = (table: string, ...parts: string[]) =>
  `(select trim(${parts.map((part) => `coalesce(${part}, '')`).join(` || ' ' || `)}) from ${table} as record where record.id = audit_log.subject_id)`;

const either = (...names: string[]) => `coalesce(${names.join(', ')})`;

const demandLabels = Object.entries(demandKinds).map(([kind, { label }]): [string, string] => [
  kind,
  label,
]);

const OWN_NOTE = 'audit_log.note';

/** What each kind of record is called, and the SQL that names one. */
const subjects: Record<Subject, [kind: string, name: string]> = {
  // A deleted user's row names nobody, and has a random user name.
  user: ['用户', from('users', 'realname', `case when password_hash <> '' then username end`)],
  registration: [
    '加入申请',
    from('registrations', nameIn('users', 'realname', 'record.user_id'), COMPANY),
  ],
  company: ['企业', from('companies', 'name')],
  building: ['楼栋', from('buildings', 'name')],
  room: ['房间', from('rooms', nameIn('buildings', 'name', 'record.building_id'), 'number')],
  // A price has no name but its terms, which each of its entries notes.
  price: ['收费标准', OWN_NOTE],
  meter: ['水电表', from('meters', nameIn('rooms', 'number', 'record.room_id'), 'meter_no')],
  settlement: ['入驻申请', from('settlements', 'name')],
  provider: ['服务商', from('providers', 'name')],
  bill: ['账单', from('bills', COMPANY, 'item', 'period_start', 'bill_no')],
  import: ['导入', from('imports', 'file_name')],
  file: ['文件', from('files', 'name')],
  receipt: ['收退款', from('receipts', 'receipt_no', COMPANY)],
  contract: ['合同', from('contracts', 'contract_no', COMPANY)],
  paymentNotice: ['缴费通知单', from('payment_notices', 'notice_no', 'company_name')],
  payeeAccount: ['收款账户', from('payee_accounts', 'account_name', 'account_no')],
  closedMonth: ['月结', 'audit_log.subject_id'],
  bankLine: ['银行流水', from('bank_lines', 'paid_on', 'payer_name', 'reference')],
  payerAccount: ['付款账号', from('payer_accounts', 'account', COMPANY)],
  visit: ['参观预约', from('appointments', COMPANY, 'record.date')],
  lab: ['实验室预约', from('appointments', COMPANY, 'record.date')],
  demand: ['服务需求', from('demands', COMPANY, labelled('kind', demandLabels))],
  serviceStep: ['服务流程', labelled('audit_log.subject_id', demandLabels)],
  activity: ['活动', from('activities', 'title')],
  roadshow: ['路演', from('activities', 'title')],
  signUp: [
    '活动报名',
    from('sign_ups', nameIn('activities', 'title', 'record.activity_id'), 'company_name'),
  ],
  pitch: ['路演项目', from('pitches', 'project_name', COMPANY)],
  suggestion: [
    '意见建议',
    from('suggestions', 'coalesce(theme, substr(suggestion, 1, 20))', 'company_name'),
  ],
  pass: ['通行申请', from('passes', 'pass_number', COMPANY)],
  verification: [
    '核验记录',
    from('verifications', nameIn('passes', 'pass_number', 'record.pass_id')),
  ],
  inspection: ['安全检查', from('inspections', COMPANY, 'check_date')],
  hazard: [
    '隐患',
    from(
      'hazards',
      `(select name from companies join inspections on inspections.company_id = companies.id where inspections.id = record.inspection_id)`,
      'substr(description, 1, 40)',
    ),
  ],
  catalogueItem: ['设备与服务', from('catalogue_items', 'name')],
  category: ['分类', either(from('catalogue_types', 'name'), from('product_categories', 'name'))],
  order: ['预约订单', from('bookings', 'title', COMPANY)],
  meetingRoom: ['会议室', from('meeting_rooms', 'name')],
  meetingExtra: ['会议室选项', from('meeting_options', 'name')],
  reservation: ['会议室预约', from('bookings', 'title', COMPANY)],
  bank: ['银行', from('banks', 'name')],
  product: ['贷款产品', from('loan_products', 'product_name')],
  loan: ['贷款申请', from('loans', 'order_number', COMPANY)],
  loanDecision: [
    '银行审批',
    from(
      'loan_decisions',
      `(select coalesce(order_number, '') || ' ' || name from loans join companies on companies.id = loans.company_id where loans.id = record.loan_id)`,
      'bank_name',
    ),
  ],
  financeDemand: ['融资需求', from('finance_demands', COMPANY)],
  rubric: [
    '评分标准',
    from(
      'rubrics',
      labelled('record.line', Object.entries(gradingLineLabels)),
      `'第' || version || '版'`,
    ),
  ],
  gradedApplication: ['评审项目', from('graded_applications', 'project_name', COMPANY)],
  article: ['文章', from('articles', 'title')],
  label: ['标签', from('article_labels', 'name')],
  banner: ['轮播图', from('banners', 'title')],
  jobPost: ['企业发布', from('company_posts', 'title', COMPANY)],
  companyProfile: ['企业风采', from('company_posts', 'title', COMPANY)],
  department: ['部门', from('departments', 'name')],
  companySource: ['企业来源', from('company_sources', 'name')],
  visitNote: ['走访记录', from('visit_notes', COMPANY, 'visit_date')],
  companyDocument: ['企业资料', from('company_documents', 'title', COMPANY)],
  // A rule has no name but its wording, which each of its entries notes.
  riskRule: ['预警规则', OWN_NOTE],
  riskAlert: [
    '风险预警',
    either(from('companies', 'name'), from('contracts', 'contract_no', COMPANY)),
  ],
};

export const subjectKindOf = (subject: Subject | null): string | null =>
  subject && subjects[subject][0];

/**
 * The name of a log entry's record, looked up when the log is read, so that it follows a rename
 * and a user's deletion. A record that is gone is named by its last note, which is its deletion's.
 * What was typed for an unknown account is never kept, since it may be a password.
 */
export const subjectName: RawBuilder<string | null> = sql.raw(`
  case
    when audit_log.subject is not null then coalesce(
      case audit_log.subject
        ${Object.entries(subjects)
          .map(([subject, [, name]]) => `when ${quoted(subject)} then ${name}`)
          .join('\n')}
      end,
      (
        select latest.note from audit_log as latest
        where latest.subject = audit_log.subject and latest.subject_id = audit_log.subject_id
          and latest.note is not null
        order by latest.id desc limit 1
      ),
      '已删除的记录'
    )
    when audit_log.action = '登录失败' then '不存在的账号'
  end`);

const namedByNote = Object.entries(subjects).flatMap(([subject, [, name]]) =>
  name === OWN_NOTE ? quoted(subject) : [],
);

/** Whether the entry's `subjectName` is that of every entry about its record. */
export const sharesName: RawBuilder<SqlBool> = sql.raw(
  `(subject not in (${namedByNote.join(', ')}) and subject_id is not null)`,
);
