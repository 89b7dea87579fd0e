import type { Params } from "../i18n";
import { t } from "../locales";
import { Stored } from "../stored.svelte";
import { reach } from "./reach.svelte";

/** This device's key to its player. */
export const token = new Stored("token", "");

/** A refusal with a reason, from the server or from the rules on the phone. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly code: string,
    readonly params: Params = {},
    /** 0 if no answer came. */
    readonly status = 0,
  ) {
    super(message);
  }
}

export function apiUrl(path: string): URL {
  return new URL(`api/${path}`, document.baseURI);
}

/** Call `/api/PATH`. A `Blob` is sent as it is, any other body as JSON. Throws `ApiError` unless the answer is 2xx. */
export async function send(method: string, path: string, body?: unknown, signal?: AbortSignal): Promise<Response> {
  const headers = new Headers(token.value ? { Authorization: `Bearer ${token.value}` } : {});
  const raw = body === undefined || body instanceof Blob;
  if (!raw) headers.set("Content-Type", "application/json");
  let response: Response;
  try {
    response = await fetch(apiUrl(path), { method, headers, signal, body: raw ? body : JSON.stringify(body) });
  } catch (error) {
    if (signal?.aborted) throw error;
    throw unreachable();
  }
  const problem = response.ok ? null : await response.json().catch(() => null);
  // An answer that is not in the server's form is a proxy's.
  if (!response.ok && !problem?.code) throw unreachable(response.status);
  reach.lost = false;
  if (response.ok) return response;
  throw new ApiError(problem.detail, problem.code, problem.params, response.status);
}

function unreachable(status = 0): ApiError {
  reach.lost = true;
  return new ApiError(t("error.unreachable"), "unreachable", {}, status);
}

export function isUnreachable(error: unknown): boolean {
  return error instanceof ApiError && error.code === "unreachable";
}

/** `send`, for an answer in JSON. */
export async function request<Answer>(
  method: string,
  path: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<Answer> {
  const response = await send(method, path, body, signal);
  return response.status === 204 ? (undefined as Answer) : response.json();
}
