/** The workers in which the kernels run. One is enough, unless a long job such as a review holds it. */
import files from "virtual:python";
import { Python } from "../python/python";

const MOST = 2;
/** Longer than any computer thinks about a move. A further worker takes seconds to start, and much memory. */
const PATIENCE_MS = 4000;

export interface Job {
  /** Whose kernels it needs. */
  game: string | null;
  job: string;
  /** Under which its progress can be asked for. */
  label: string;
}

export const tablesCode = (): string => new URL(files.tablesFile, document.baseURI).href;

const shares = new Map<string, number>();
const waiting: ((python: Python) => void)[] = [];
let idle: Python | null = null;
let count = 0;

export function startThinker(): void {
  if (count === 0) idle = another();
}

export function stopThinker(): void {
  if (!idle) return;
  idle.close();
  idle = null;
  count--;
}

export async function think({ game, job, label }: Job): Promise<string> {
  const python = await take();
  try {
    return await python.call("run", { job }, (share) => shares.set(label, share), game ?? undefined);
  } catch (error) {
    // Its Python may have run out of memory, and cannot be trusted again.
    python.close();
    throw error;
  } finally {
    shares.delete(label);
    release(python);
  }
}

export const progress = ({ label }: { label: string }): number => shares.get(label) ?? 0;

function another(): Python {
  count++;
  return new Python({ code: tablesCode(), module: "zugwerk.device.thinker", name: "Thinker", arguments: ["report"] });
}

async function take(): Promise<Python> {
  const free = idle;
  idle = null;
  if (free && !free.ended) return free;
  if (free) count--;
  if (count === 0) return another();
  return new Promise((resume) => {
    waiting.push(resume);
    setTimeout(() => waiting.includes(resume) && count < MOST && release(another()), PATIENCE_MS);
  });
}

function release(python: Python): void {
  const next = waiting.shift();
  if (python.ended || (idle && !next)) {
    python.close();
    count--;
    next?.(another());
  } else if (next) next(python);
  else idle = python;
}
