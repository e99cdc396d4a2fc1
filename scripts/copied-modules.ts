/** A module in webpack's stats. One that was concatenated from several lists them in `modules`. */
interface Module {
  name?: string;
  chunks?: unknown[];
  modules?: Module[];
}

/** The modules of our own source that webpack put into more than one chunk. */
export function copiedModules({ modules = [] }: Module): string[] {
  const placed = modules.flatMap(({ name, chunks = [], modules: parts = [{ name }] }) =>
    chunks.flatMap(() => parts.map((part) => part.name ?? '')),
  );
  const own = placed.filter((name) => /^\.\/(lib|gen)\//.test(name));
  return [...new Set(own.filter((name, index) => own.indexOf(name) !== index))];
}
