export const byId = (id) => document.getElementById(id);

/** Strings among the children become text nodes, so users' text never turns into markup. */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = text;
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus between turns. */
export function setEnabled(button, isEnabled) {
  button.setAttribute("aria-disabled", String(!isEnabled));
}

export const isEnabled = (button) => button.getAttribute("aria-disabled") !== "true";

/** Update a list in place: a rebuilt one would lose focus, and taps that are under way. */
export function syncList(parent, items, keyOf, create, update) {
  const existing = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  const wanted = items.map((item) => {
    const key = String(keyOf(item));
    const child = existing.get(key) ?? create(item);
    existing.delete(key);
    child.dataset.key = key;
    return child;
  });
  const focused = document.activeElement;
  existing.forEach((child) => child.remove());
  wanted.forEach((child, index) => {
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] ?? null);
    update(child, items[index], index);
  });
  if (focused !== document.activeElement && parent.contains(focused)) focused.focus();
}

export function syncOptions(select, options, chosen) {
  syncList(
    select,
    options,
    ([value]) => value,
    ([value]) => make("option", { value }),
    (option, [, label]) => setText(option, label),
  );
  select.value = chosen ?? "";
}

let noticeTimer;
const notice = byId("notice");
const noticeHome = notice.parentElement;

export function notify(sentence) {
  const home = document.querySelector("dialog[open]") ?? noticeHome;
  if (notice.parentElement !== home) home.append(notice);
  notice.textContent = sentence;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), 3000 + 50 * sentence.length);
}
