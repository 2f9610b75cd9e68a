/** The browser's only requests to our routes. */
import { NO_ANSWER, type Outcome, outcomeOf } from "@/lib/device/outcome";
import { RESCORE, withRescoring } from "./rescoring";

const TIMEOUT_MS = 12_000;

/** A restaurant's wifi sign-in page that answers in Topboard's place counts as no answer. */
async function request<Data>(url: string, init: RequestInit, ms?: number): Promise<Outcome<Data>> {
  const abort = new AbortController();
  const timer = ms && setTimeout(() => abort.abort(), ms);
  try {
    const response = await fetch(url, { ...init, redirect: "error", signal: abort.signal });
    return outcomeOf(response.status, await response.json());
  } catch {
    return NO_ANSWER;
  } finally {
    clearTimeout(timer);
  }
}

/** A file goes as it is, and may take as long as it needs. Anything else goes as JSON. */
export function post<Data>(url: string, body: unknown): Promise<Outcome<Data>> {
  if (body instanceof ArrayBuffer) return request(url, { method: "POST", body });
  return withRescoring((agreed) => {
    const headers = { "content-type": "application/json", [RESCORE]: agreed };
    return request(url, { method: "POST", body: JSON.stringify(body), headers }, TIMEOUT_MS);
  });
}

/** Null when it is worth asking again. */
export async function get<View>(url: string): Promise<{ view: View } | { refusal: string } | null> {
  const outcome = await request<View>(url, {}, TIMEOUT_MS);
  if (outcome.state === "saved") return { view: outcome.data };
  const signedOut = outcome.state === "waiting" && outcome.status === 401;
  return outcome.state === "refused" || signedOut ? { refusal: outcome.error } : null;
}

/** What the server says is wrong with it, such as a full disk. */
export async function knownFault(): Promise<string | undefined> {
  const outcome = await request<{ error?: string }>("/api/health", {}, TIMEOUT_MS);
  if (outcome.state === "saved") return outcome.data.error;
  return outcome.state === "waiting" ? outcome.error : undefined;
}
