/** Joins a file's rows and values to a device's own, so that nothing of either is lost. */
import { randomKey } from "../../../lib/bytes";
import type { Row } from "../../../lib/storage/databases";
import { canonical, type DatabaseMerging, goesOn, joined } from "../../../lib/storage/merging";

export interface Changes {
  put: Row[];
  deleted: Row[];
  /** How many things are new here or have gone on, and how many of them stand beside another version. */
  taken: number;
  copies: number;
}

const idOf = ({ key }: Row) => (Array.isArray(key) ? key[0] : key);

/** The rows of each thing, by its id. */
export function things(rows: Row[]): Map<unknown, Row[]> {
  const found = new Map<unknown, Row[]>();
  for (const row of rows) {
    if (!found.get(idOf(row))?.push(row)) found.set(idOf(row), [row]);
  }
  return found;
}

export function mergeRows(
  own: Row[],
  imported: Row[],
  { history = (rows) => [[rows]], singletons = {} }: Pick<DatabaseMerging, "history" | "singletons">,
): Changes {
  const changes: Changes = { put: [], deleted: [], taken: 0, copies: 0 };
  const here = things(own);
  // Without the id, so that a copy from an earlier import is known again.
  const logsOf = (rows: Row[]) => history(renamed(rows, "")).map((log) => log.map(canonical));
  const holds = (later: string[][], earlier: string[][]) => earlier.every((log, at) => goesOn(later[at] ?? [], log));

  for (const [id, rows] of things(imported)) {
    const rival = here.get(id);
    const join = singletons[String(id)];
    let taken = rows;
    if (rival && join) taken = join(rival, rows);
    else if (rival) {
      const [ours, theirs] = [logsOf(rival), logsOf(rows)];
      if (holds(ours, theirs)) continue;
      if (holds(theirs, ours)) changes.deleted = changes.deleted.concat(rival);
      else if ([...here.values()].some((other) => holds(logsOf(other), theirs))) continue;
      else {
        // How an id begins may tell its kind.
        taken = renamed(rows, String(id).slice(0, 8) + randomKey());
        changes.copies++;
      }
    }
    changes.put = changes.put.concat(taken);
    if (!join) changes.taken++;
  }
  return changes;
}

export function mergeValue(own: unknown, imported: unknown): unknown {
  return Array.isArray(own) && Array.isArray(imported) ? joined(own, imported, canonical) : own;
}

/** The thing under another id, which stands in its keys and may stand in its values' fields. */
function renamed(rows: Row[], id: string): Row[] {
  return rows.map((row) => {
    const { store, key, value } = row;
    const fields = value?.constructor === Object ? Object.entries(value) : null;
    return {
      store,
      key: Array.isArray(key) ? key.with(0, id) : id,
      value: fields ? Object.fromEntries(fields.map(([name, it]) => [name, it === idOf(row) ? id : it])) : value,
    };
  });
}
