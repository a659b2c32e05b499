import { createTransport } from '@biopark/api-client';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { handlers } from '../../areaList.ts';
import { sharedPark } from '../../testing/testPark.ts';
import { validInput } from '../../testing/validInput.ts';
import { describeApi } from './openApi.ts';
import generated from './answerSchemas.json' with { type: 'json' };

const park = sharedPark({ env: { BIOPARK_PLAIN_JSON: 'true' } });
const { paths, components } = describeApi(handlers, '/bio-loans', '0');
const answering = handlers.filter(({ call }) => call.transport !== 'download');
const reads = answering.filter(({ call }) => call.effect === 'read');

const ajv = new Ajv2020({ strict: false, inlineRefs: false, code: { optimize: false } });
ajv.addSchema({ components }, 'api');

/** What is wrong with a value, by a schema of the description. */
function faultsOf(schema, value) {
  const check = ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"api#/')));
  return check(value) ? '' : ajv.errorsText(check.errors);
}

const schemaAt = (path) =>
  Object.values(paths[path])[0].responses[200].content['application/json'].schema;

test('every operation has a name of its own', () => {
  const names = Object.values(paths).map((methods) => Object.values(methods)[0].operationId);
  expect(names).toContain('billWaterList');
  expect(names.filter((name) => !/^[a-zA-Z][a-zA-Z\d]+$/.test(name))).toEqual([]);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});

test('every answer has a schema, which `npm run record` writes', () => {
  expect(answering.map(({ call }) => call.path).filter((path) => !generated.answers[path])).toEqual(
    [],
  );
});

test('the client takes null from exactly the reads whose type allows it', () => {
  const pathsOf = (chosen) =>
    reads
      .map(({ call }) => call)
      .filter(chosen)
      .map(({ path }) => path);
  const isRecord = ({ $ref, anyOf, type }) =>
    $ref
      ? isRecord(components.schemas[$ref.split('/').at(-1)])
      : (anyOf?.every(isRecord) ?? ['object', 'array'].includes(type));
  expect(pathsOf(({ path }) => !isRecord(generated.answers[path] ?? { type: 'object' }))).toEqual(
    pathsOf(({ mayFindNothing }) => mayFindNothing),
  );
});

test('the demo park answers its reads as described', async () => {
  const [{ companyId }] = await park.rows('users', { username: 'tenant1' });
  const faults = {};
  const answered = new Set();
  /** A list's rows give the ids for the reads beside it. */
  const ids = new Map();
  const folderOf = (path) => path.replace(/\/[^/]*$/, '');
  const needsId = ({ call }) => Number(call.shape === 'byId');

  for (const account of ['admin', 'tenant1', 'expert']) {
    const { token } = await park.as(account);
    const transport = createTransport({
      baseUrl: park.baseUrl,
      getToken: () => token,
      envelope: false,
    });
    for (const handler of reads.toSorted((one, other) => needsId(one) - needsId(other))) {
      const { path } = handler.call;
      const id = ids.get(folderOf(path)) ?? '1';
      const given = { id, baseId: id, ...(account === 'tenant1' && { companyId }) };
      const [success, refusal] = schemaAt(path).oneOf;
      const [schema, answer] = await transport
        .send(handler.call, validInput(handler, given, {}))
        .then(
          (data) => [success, { rsCode: 0, rsCause: '', data }],
          (error) => [refusal, error.answer],
        );
      const fault = faultsOf(schema, answer);
      if (fault) faults[path] = fault;
      if (schema !== success) continue;
      answered.add(path);
      const [row] = answer.data?.list ?? answer.data?.rows ?? answer.data?.pageInfo?.list ?? [];
      const rowId = row?.id ?? row?.contractId ?? row?.baseId;
      if (rowId) ids.set(folderOf(path), rowId).set(folderOf(folderOf(path)), rowId);
    }
  }
  expect(faults).toEqual({});
  expect(answered.size).toBeGreaterThan(reads.length * 0.8);
});

test('a schema refuses an answer of another shape', () => {
  const data = { list: [{ id: 1 }], total: 1 };
  expect(
    faultsOf(schemaAt('/visit/appointment/getPageList'), { rsCode: 0, rsCause: '', data }),
  ).toMatch(/list\/0/);
});
