// The board, dice, pieces and rules of the table's set-up, as the server draws them.

import { byId, make } from "../dom.js";
import { fetchPart } from "../requests.js";
import { state } from "./state.js";

export async function loadKit(setup) {
  const key = JSON.stringify(setup);
  if (state.kit?.key === key) return;
  const part = await fetchPart(`kit?${new URLSearchParams({ setup: key })}`);
  const board = part.querySelector(".board");
  const { width, height, title, tagline, hasBank } = board.dataset;
  const surface = make("div", { className: "surface" }, ...board.children);
  const places = new Map();
  for (const element of surface.querySelectorAll(".place")) {
    const box = element.dataset.box.split(" ");
    const [left, top, across, down, x, y] = box.map((n, i) => (100 * n) / (i % 2 ? height : width));
    const heap = make("div", { className: "heap", ariaHidden: "true" });
    Object.assign(element.style, percents({ left, top, width: across, height: down }));
    Object.assign(heap.style, percents({ left: x, top: y, width: 0.9 * across }));
    surface.append(heap);
    places.set(element.dataset.place, { element, heap, x, y, label: element.dataset.label });
  }
  board.append(surface);
  const faces = [...part.querySelector(".faces").children];
  const pieces = [...part.querySelector(".pieces").children];
  byId("stage").style.setProperty("--ratio", width / height);
  byId("rules-text").replaceChildren(part.querySelector(".rules"));
  byId("board").replaceChildren(board);
  state.kit = { key, title, tagline, hasBank: Boolean(hasBank), surface, places, faces, pieces };
}

export const dieShowing = (face) => state.kit.faces[face - 1].cloneNode(true);
export const pieceFor = (order) => state.kit.pieces[order].cloneNode(true);

export function percents(numbers) {
  return Object.fromEntries(Object.entries(numbers).map(([name, n]) => [name, `${n}%`]));
}
