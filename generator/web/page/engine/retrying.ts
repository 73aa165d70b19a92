const PAUSES_MS = [300, 2000];

/** Tries a download again if it fails, and then past the browser's cache, which may be at fault. */
export async function persistently<T>(download: (cache: RequestCache) => Promise<T>): Promise<T> {
  let attempt = download("default");
  for (const pause of PAUSES_MS) {
    attempt = attempt.catch(async () => {
      await new Promise((resolve) => setTimeout(resolve, pause));
      return download("reload");
    });
  }
  return attempt;
}
