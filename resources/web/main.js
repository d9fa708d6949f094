/* The address says what is shown: #3 is the third puzzle, so the browser's Back leaves it. */
/* global book, connectInput, select, Play, say, showContents */
"use strict";

/** @type {Play | undefined} */
let currentPlay;

/** @returns {void} */
function followAddress() {
  const index = Number(location.hash.slice(1)) - 1;
  const left = currentPlay && currentPlay.index;

  select("#contents").hidden = index in book.puzzles;
  select("#game").hidden = !(index in book.puzzles);
  currentPlay = index in book.puzzles ? new Play(index) : undefined;
  if (currentPlay === undefined)
    showContents(left);
}

for (const element of document.querySelectorAll("[data-text]"))
  element.textContent = say(String(element.getAttribute("data-text")));
for (const element of document.querySelectorAll("[data-label]"))
  for (const attribute of ["aria-label", "title"])
    element.setAttribute(attribute, say(String(element.getAttribute("data-label"))));

connectInput((action) => currentPlay && action(currentPlay));
window.addEventListener("hashchange", followAddress);
followAddress();
