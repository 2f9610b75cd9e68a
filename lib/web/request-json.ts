export interface Answer {
  status: number;
  json: unknown;
  error?: string;
}

const TIMEOUT_MS = 12_000;

/**
 * A browser's request to one of our routes: a POST if there is a body. Null when Topboard did not
 * answer, which includes a restaurant's wifi sign-in page answering in its place.
 */
export async function requestJson(url: string, body?: unknown): Promise<Answer | null> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  const post = {
    method: "POST",
    body: JSON.stringify(body),
    headers: { "content-type": "application/json" },
  };
  try {
    const response = await fetch(url, {
      redirect: "error",
      signal: abort.signal,
      ...(body !== undefined && post),
    });
    const json = (await response.json()) as { error?: string };
    return { status: response.status, json, error: response.ok ? undefined : json.error };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
