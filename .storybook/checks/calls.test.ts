import { wholeApi } from '@biopark/api-client';
import { BILL_FAMILIES, companyBoardCalls, DEMAND_KINDS } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { handlers } from '../../packages/server/src/areaList.ts';

const under = (base, names) => names.split(' ').map((name) => `${base}/${name}`);

/** The paths that other systems of the park already know. */
const AGREED = [
  '/randCodeImage',
  '/verifyHistory/page',
  '/supermarket/addDemand',
  ...under('/sys', 'login user/changePwd'),
  ...under('/bioWeb', 'phoneLogin updatePasswordByPhone'),
  ...under('/company', 'changePwd recoverPassword getExpiredPwdPersonList'),
  ...under(
    '/service/product',
    'getProductList getProductDetail beYourFollow addProduct editProduct deleteProductById getBankList getDropDown',
  ),
  ...under('/bankManage', 'getPageList add edit delete'),
  ...under(
    '/service/apply',
    'add list detail update reject resubmitFile addAfterLoanFile getAfterLoanFiles getPerson currentUser getUserLog getBankList export',
  ),
  ...under(
    '/service/loansCheck',
    'loansCheck loansCheckDetail addFirstCheck addSecondCheck currentUserCheckPower',
  ),
  ...under(
    '/industrial',
    'add getPageList loansCheck getExpertList getGradePageList loansGrade confirmGrade getApplicantPageList resetGrade getById addInformation returnSupplementation',
  ),
  ...under('/suggestion', 'getPageList dispose updateCategory getById add'),
  ...under('/bioSuggestion', 'add getPageList reply'),
  ...under('/news/poilcy', 'list add edit delete smsPush homeList'),
  ...under('/banner', 'select update insert delete'),
  ...BILL_FAMILIES.flatMap((family) =>
    under(`/bill/${family}`, 'importExel list edit delete push'),
  ),
];

/** Of these only the first part of the path is agreed. */
const AGREED_GROUPS =
  `noticeAnnouncement api/article api/articleLabel api/home api/place service/place
  api/meetingRoom api/meetingRoomReserve company/summary area depart user/depart company/service
  generalService contractBills finance findFinance workbench/deptFinancing scoreRule companyCockpit
  companyDashboard companyWorkbench monitor verifyUser lineNode incubateApply incubateScore show
  find/equipment`.split(/\s+/);

/** Calls every method of the client over a transport that only notes where it was sent. */
async function pathsOfTheClient() {
  const paths = new Set();
  const note = async ({ path }) => paths.add(path) && anything;
  const api = wholeApi({ send: note, upload: note, download: note });
  const anything = new Proxy(() => anything, {
    get: (_, key) =>
      key === 'then' ? undefined : key === Symbol.toPrimitive ? () => '' : anything,
  });
  const callAll = (part) =>
    typeof part === 'function' ? [part(anything, anything)] : Object.values(part).flatMap(callAll);
  const { of, ...demands } = api.demands;
  const { companyBoard, ...cockpit } = api.cockpit;
  const boards = Object.keys(companyBoardCalls).map((page) => () => companyBoard(page));
  // What a method makes of such an answer does not matter here.
  await Promise.allSettled(
    callAll({ ...api, demands, cockpit, boards, kinds: DEMAND_KINDS.map(of) }),
  );
  return paths;
}

const served = handlers.map(({ call }) => call.path);

test('every agreed path has a handler', () => {
  expect(AGREED.filter((path) => !served.includes(path))).toEqual([]);
  expect(
    AGREED_GROUPS.filter((group) => !served.some((path) => path.startsWith(`/${group}/`))),
  ).toEqual([]);
});

test('the client has a method for every handler, and for nothing else', async () => {
  expect([...(await pathsOfTheClient())].toSorted()).toEqual(served.toSorted());
});
