// Each game and preset has its own options, so choosing one fetches the form's fields again.

import { notify } from "./dom.js";
import { fetchPart } from "./requests.js";

const OPTION = "set-";
let latestLoad = 0;

export async function loadRulesForm(holder, values) {
  const load = ++latestLoad;
  const { games = "", hidden = "", quick = "yes" } = holder.dataset;
  const part = await fetchPart(
    `rules-form?${new URLSearchParams({ games, hidden, quick, ...values })}`,
  );
  if (load !== latestLoad) return;
  const form = holder.closest("form");
  const focused = holder.contains(document.activeElement) && document.activeElement.name;
  const wasOpen = holder.querySelector("details")?.open;
  holder.replaceChildren(...part.firstElementChild.children);
  if (wasOpen) holder.querySelector("details")?.setAttribute("open", "");
  if (focused)
    holder.querySelector(`select[name="${focused}"], [name="${focused}"]:checked`)?.focus();
  form.dispatchEvent(new Event("rules-loaded"));
}

export function valuesOf({ game, preset, coins, options }) {
  const fields = Object.entries(options).map(([name, value]) => [OPTION + name, value]);
  return { game, preset, coins, ...Object.fromEntries(fields) };
}

export function setupFrom(form) {
  const data = new FormData(form);
  const options = [...data]
    .filter(([name, value]) => name.startsWith(OPTION) && value)
    .map(([name, value]) => [name.slice(OPTION.length), value]);
  return {
    game: data.get("game"),
    preset: data.get("preset"),
    coins: data.get("coins") || null,
    options: Object.fromEntries(options),
    real_dice: data.has("real_dice"),
  };
}

document.addEventListener("change", ({ target }) => {
  const holder = target.closest("[data-rules-form]");
  if (holder && ["game", "preset"].includes(target.name)) {
    const values = { game: target.form.elements.game.value, [target.name]: target.value };
    loadRulesForm(holder, values).catch((error) => notify(error.message));
  }
});
