// The code, link and QR code that bring people to the table.

import { make, syncOptions } from "../dom.js";
import { fetchPart } from "../requests.js";
import { send } from "./link.js";
import { code, state } from "./state.js";

const loopbackOnly = () => [
  "Only this computer can reach the table just now. To let phones on your Wi-Fi in, stop the " +
    "server and start it again with ",
  make("code", {}, "--lan"),
  ". The table will still be here.",
];

let drawn = null;

function address() {
  const picked = state.view.table.address;
  return state.addresses.includes(picked) ? picked : (state.addresses[0] ?? location.origin);
}

export const tableLink = () => `${address()}/t/${code}`;

export function qrCode(link) {
  const holder = make("div", { className: "qr" });
  holder.setAttribute("role", "img");
  holder.setAttribute("aria-label", "A QR code of the link");
  fetchPart("qr", { method: "POST", body: link }).then(
    (part) => holder.append(part),
    () => (drawn = null),
  );
  return holder;
}

export function drawShare() {
  const wanted = [tableLink(), state.view.you.host, ...state.addresses].join();
  if (drawn === wanted) return;
  drawn = wanted;
  for (const holder of document.querySelectorAll("[data-share]")) {
    holder.replaceChildren(
      make(
        "div",
        { className: "share" },
        state.addresses.length
          ? qrCode(tableLink())
          : make("p", { className: "caution" }, ...loopbackOnly()),
        make("p", { className: "code" }, code),
        make("p", { className: "link" }, tableLink()),
        state.view.you.host && state.addresses.length > 1 ? addressPicker() : "",
      ),
    );
  }
}

function addressPicker() {
  const select = make("select", {
    onchange: () => send("pick-address", { address: select.value }),
  });
  syncOptions(
    select,
    state.addresses.map((each) => [each, each]),
    address(),
  );
  return make(
    "label",
    { className: "field" },
    "If phones cannot reach it, try another address",
    select,
  );
}
