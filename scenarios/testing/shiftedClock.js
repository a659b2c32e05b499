// Preloaded into a server with `--import`: its clock runs on from the `start` in this module's address.
const RealDate = Date;
const shift = Number(new URL(import.meta.url).searchParams.get('start')) - RealDate.now();
const now = () => RealDate.now() + shift;

globalThis.Date = new Proxy(RealDate, {
  construct: (target, args, subclass) =>
    Reflect.construct(target, args.length > 0 ? args : [now()], subclass),
  get: (target, name) => (name === 'now' ? now : target[name]),
});
