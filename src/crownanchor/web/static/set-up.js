import { byId, notify } from "./dom.js";
import { recall, remember } from "./memory.js";
import { openTable } from "./requests.js";
import { setupFrom } from "./rules-form.js";

const form = byId("set-up");
form.elements.name.value ||= recall("name") ?? "";

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const name = form.elements.name.value.trim() || null;
  try {
    await openTable({ ...setupFrom(form), name });
    if (name) remember("name", name);
  } catch (error) {
    notify(error.message);
  }
});
