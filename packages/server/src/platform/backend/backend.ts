import { parkModules, uploadProblem, type ParkModule } from '@biopark/domain/internal';
import { validate } from '@biopark/domain/internal/schemas';
import type { Store } from '../db/store.ts';
import { admit, type Caller } from './access.ts';
import { areasInUse, isOff, type Area } from './area.ts';
import { callQueues } from './callQueues.ts';
import { within } from './companyScope.ts';
import type { Actor, Author, CallContext, WorkContext } from './context.ts';
import { digest } from './digest.ts';
import type { Handler, UploadedFile } from './handler.ts';
import { refuseExcessiveInput } from './inputLimits.ts';
import { modulesOffIn } from './parkProfile.ts';
import { onceForKey, spendNonce } from './receipts.ts';
import { invalidFields, Refusal } from './refusal.ts';
import type { Services } from './services.ts';
import { transact } from './transact.ts';

export interface BackendRequest {
  token?: string;
  input: unknown;
  nonce?: string;
  idempotencyKey?: string;
  /** Where the call comes from, for limits that each address has to itself. */
  network?: string;
  /** Given the admitted caller's stamp, for the answer's `CALLER_STAMP_HEADER`. */
  onCaller?(stamp: string): void;
  /** Hears what the handler tells `context.progress`. */
  onProgress?(fraction: number): void;
  /** Called only once the caller is admitted, so that a stranger's upload is never read. */
  readFile?(): Promise<UploadedFile | undefined>;
  /** Lets the host answer an admitted call elsewhere. Undefined leaves the call here. */
  handOver?(): Promise<{ answer: unknown } | undefined>;
  /** Aborted, with a `Refusal`, when the caller has hung up. A write goes on all the same. */
  signal?: AbortSignal;
}

/** What a host needs: the calls there are, and a way to answer one. */
export interface Backend {
  handlers: readonly Handler[];
  /** Gives the handler's output or a `Refusal`; rejects only on a fault of the program or machine. */
  perform(handler: Handler, request: BackendRequest): Promise<unknown>;
  /** Each chore has its own transaction, so one that fails holds up no other. */
  doChores(): Promise<void>;
}

/** A call that has passed its checks. */
interface Admitted {
  caller: Caller | null;
  off: ParkModule[];
  input: unknown;
  writes: boolean;
}

const SYSTEM: Author = { id: null, realname: '系统' };
const VISITOR: Author = { id: null, realname: '未登录用户' };

/** Changes with whatever a page shows of its user, or offers because of them. */
const stampOf = (
  { id, realname, phone, roles, companyName, movedOutOn }: Actor,
  off: ParkModule[],
): string =>
  digest(JSON.stringify([id, realname, phone, roles, companyName, movedOutOn, off])).slice(0, 16);

function checkedFile(handler: Handler, file: UploadedFile | undefined): UploadedFile {
  if (!file) throw invalidFields({ file: '请选择要上传的文件' });
  const problem = uploadProblem(
    handler.accepts ?? 'attachment',
    {
      name: file.name,
      size: file.bytes.length,
    },
    handler.uploadRule,
  );
  if (problem) throw invalidFields({ file: problem });
  return file;
}

export function backendOf(areas: readonly Area[], store: Store, services: Services): Backend {
  const moduleOf = new Map(
    areas.flatMap(({ handlers, module }) =>
      handlers.map(({ call }) => [call.path, module] as const),
    ),
  );

  const queues = callQueues();

  async function perform(handler: Handler, request: BackendRequest): Promise<unknown> {
    const { access, call } = handler;
    const admitted = () =>
      store.read(async (db): Promise<[Caller | null, ParkModule[]]> => [
        access === 'public' ? null : await admit(db, access, request.token, services.now()),
        await modulesOffIn(db),
      ]);
    const [caller, off] = await queues.toAdmit(handler)(admitted);
    if (caller) request.onCaller?.(stampOf(caller.user, off));
    const module = moduleOf.get(call.path);
    if (module && off.includes(module))
      throw new Refusal(
        'forbidden',
        `园区未启用“${parkModules[module].label}”，平台管理员可在园区设置中启用`,
      );

    refuseExcessiveInput(request.input);
    const { value: input, fieldErrors } = validate(handler.input, request.input ?? {});
    if (fieldErrors) throw invalidFields(fieldErrors);
    const writes = call.effect === 'write' && !handler.onlyReads?.(input);
    if (writes && caller?.user.movedOutOn && access !== 'session' && !handler.afterMoveOut)
      throw new Refusal(
        'forbidden',
        `企业已于 ${caller.user.movedOutOn} 迁出园区，只能查看记录和缴清账单`,
      );
    const handedOver = await request.handOver?.();
    if (handedOver) return handedOver.answer;
    const inTurn = queues.toAnswer(handler, input, caller && !writes ? request.token : undefined);
    return inTurn(() => answer(handler, request, { caller, off, input, writes }));
  }

  async function answer(
    handler: Handler,
    request: BackendRequest,
    { caller, off, input, writes }: Admitted,
  ): Promise<unknown> {
    const { call, title, unlogged } = handler;
    if (!writes) request.signal?.throwIfAborted();
    const file = await request.readFile?.();
    const work = { path: call.path, title, author: caller?.user ?? VISITOR, writes, unlogged };
    const slow = handler.slow && !writes ? { signal: request.signal } : undefined;
    const origin: Omit<CallContext, keyof WorkContext> = {
      areas: areasInUse(areas, off),
      network: request.network ?? '',
      writeAfterwards: (run) => transact(store, services, { ...work, unlogged: true }, run),
    };
    const callContext = (base: WorkContext) =>
      within(
        { ...base, ...origin, ...caller, progress: request.onProgress },
        caller?.onlyCompany ?? null,
      );

    const prepared = await handler.prepare?.(
      {
        services,
        read: store.read,
        readAsCaller: (read) =>
          transact(store, services, { ...work, writes: false }, (base) => read(callContext(base))),
        user: caller?.user ?? null,
        file: () => checkedFile(handler, file),
      },
      input,
    );

    return transact(store, services, { ...work, slow }, async (context: WorkContext) => {
      const run = (base = context) => handler.run(callContext(base), input, prepared);
      if (!writes) return run();
      if (request.nonce) await spendNonce(context, request.nonce);
      const keepable = !handler.answersSecret && call.transport !== 'download';
      if (!caller || !request.idempotencyKey || !keepable) return run();
      // The token salts the fingerprint, since the input may hold a password.
      const fingerprint = digest(
        request.token ?? '',
        call.path,
        JSON.stringify([input, file?.name, file?.bytes.length]),
      );
      return onceForKey(
        context,
        { key: request.idempotencyKey, fingerprint, path: call.path },
        run,
      );
    });
  }

  async function doChores(): Promise<void> {
    const failures: unknown[] = [];
    const off = await store.read(modulesOffIn);
    for (const { title, run } of areas.flatMap(
      (area) => (!isOff(area, off) && area.chores) || [],
    )) {
      const work = { path: 'chore', title, author: SYSTEM, writes: true, unlogged: true };
      const writeAfterwards: CallContext['writeAfterwards'] = (more) =>
        transact(store, services, work, more);
      await transact(store, services, work, (context) =>
        run({ ...context, writeAfterwards }),
      ).catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw new AggregateError(failures);
  }

  return {
    handlers: areas.flatMap((area) => area.handlers),
    doChores,
    perform: (handler, request) =>
      perform(handler, request).catch((error: unknown) => {
        if (error instanceof Refusal) return error;
        throw error;
      }),
  };
}
