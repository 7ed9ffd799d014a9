import { byId, make, notify } from "./dom.js";
import { recall, recentTables } from "./memory.js";
import { openTable } from "./requests.js";

for (const button of document.querySelectorAll("[data-quick]")) {
  button.addEventListener("click", async () => {
    button.disabled = true;
    const name = recall("name") ?? "You";
    const wish = { game: button.dataset.quick, name, bots: 3, quick: true, start: true };
    await openTable(wish).catch((error) => notify(error.message));
    button.disabled = false;
  });
}

const links = recentTables()
  .slice(0, 3)
  .map(({ code, title }) =>
    make("a", { className: "button quiet", href: `/t/${code}` }, `${title}, ${code}`),
  );
byId("recent").hidden = links.length === 0;
byId("recent").lastElementChild.append(...links.map((link) => make("li", {}, link)));
