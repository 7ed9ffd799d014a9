import { make } from "./dom.js";
import { newSecret, rememberTable } from "./memory.js";

/** Throws an error whose message is a sentence for the player. */
async function ask(url, options) {
  let response;
  try {
    response = await fetch(url, options);
  } catch {
    throw new Error("The server cannot be reached. Check the Wi-Fi, and try again.");
  }
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.error ?? "The server could not do that. Try again.");
}

/** A piece of a page, which the server has escaped. */
export async function fetchPart(path, options) {
  const response = await ask(`/parts/${path}`, options);
  return make("template", { innerHTML: await response.text() }).content;
}

export async function openTable(wish) {
  const secret = newSecret();
  const body = JSON.stringify({ ...wish, secret });
  const { code } = await (await ask("/api/tables", { method: "POST", body })).json();
  const isKept = rememberTable(code, { secret });
  location.assign(isKept ? `/t/${code}` : `/t/${code}#secret=${secret}`);
}
