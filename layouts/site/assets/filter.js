// The home page's search and filters.
"use strict";

{
  const form = document.querySelector(".filters");
  const shelves = [...document.querySelectorAll("[data-filtered]")];
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ");

  // As on the command line, what a card does not say rules nothing out.
  function suits(game, { words, players, minutes, kind }) {
    const text = plain(game.words);
    return (
      plain(words).split(" ").every((word) => text.includes(word) || text.replaceAll(" ", "").startsWith(word)) &&
      (!players || (+players >= +(game.least || 1) && +players <= +(game.most || Infinity))) &&
      (!minutes || +(game.minutes || 0) <= +minutes) &&
      (!kind || game.kind === kind)
    );
  }

  function filter() {
    const wanted = Object.fromEntries(new FormData(form));
    let found = 0;
    for (const shelf of shelves) {
      const tiles = [...shelf.querySelectorAll(".tile")];
      for (const tile of tiles) tile.hidden = !suits(tile.dataset, wanted);
      const shown = tiles.filter((tile) => !tile.hidden).length;
      shelf.hidden = !shown;
      found += shown;
    }
    const filtering = Object.values(wanted).some(Boolean);
    const sentence = ["No game fits.", "1 game fits."][found] ?? `${found} games fit.`;
    form.querySelector("[role=status]").textContent = filtering ? sentence : "";
    form.querySelector("[type=reset]").hidden = !filtering;
  }

  form.hidden = false;
  form.addEventListener("input", filter);
  form.addEventListener("reset", () => {
    form.elements.words.focus();
    setTimeout(filter); // The fields are cleared only after this event.
  });
  addEventListener("pageshow", filter); // The back button brings the fields' values back.
}
