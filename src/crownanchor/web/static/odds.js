// Show only the fields that suit the choices made, and say when the server is at work.

import "./rules-form.js";

const form = document.querySelector("form");
const working = document.querySelector("#working");

function showFieldsThatApply() {
  for (const part of form.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.is.split(" ").includes(form.elements[part.dataset.when].value);
    for (const input of part.querySelectorAll("input")) input.disabled = part.hidden;
  }
}

form.addEventListener("change", showFieldsThatApply);
form.addEventListener("submit", () => {
  // A browser does not fetch an address again if it differs only after the #.
  const query = `?${new URLSearchParams(new FormData(form))}`;
  if (form.method === "get" && query === location.search) setTimeout(() => location.reload());
  working.textContent = "Working…";
});
addEventListener("pageshow", () => {
  working.textContent = "";
  showFieldsThatApply();
});
showFieldsThatApply();
