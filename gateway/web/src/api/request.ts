import type { ErrorCode, Refusal } from "./protocol";

/** A request that failed. Its message can be shown to a person. */
export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode | "offline",
    message: string,
  ) {
    super(message);
  }
}

/** Whether the same request may work if it is sent again later. */
export const isPassing = (code: ApiError["code"]) =>
  ["offline", "unavailable", "rate_limited"].includes(code);

export type Query = Record<string, string | number | undefined>;

export interface Call {
  method?: "POST" | "PATCH";
  query?: Query;
  body?: object;
  token?: string;
}

const patienceMs = 20_000;

export function apiPath(path: string, query: Query = {}): string {
  const search = new URLSearchParams();
  for (const [key, value] of Object.entries(query)) {
    if (value !== undefined) search.set(key, String(value));
  }
  return `/api/v1${path}${String(search) && `?${search}`}`;
}

/** Sends one request as it is, and throws nothing but ApiError. */
export async function request<T>(path: string, { method, query, body, token }: Call = {}): Promise<T> {
  const headers = new Headers();
  if (body) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  let response: Response;
  let text: string;
  try {
    response = await fetch(apiPath(path, query), {
      method,
      headers,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout?.(patienceMs),
    });
    text = await response.text();
  } catch {
    throw new ApiError("offline", "The server can't be reached. Check your connection.");
  }
  let answer: T & { error?: Refusal };
  try {
    answer = JSON.parse(text || "{}");
  } catch {
    throw unreadable(response);
  }
  if (response.ok) return answer;
  throw answer.error ? new ApiError(answer.error.code, answer.error.message) : unreadable(response);
}

// A proxy in front of a stopped server answers with a page of its own.
function unreadable({ status }: Response): ApiError {
  return new ApiError("unavailable", `The server isn't answering properly (${status}). Try again shortly.`);
}
