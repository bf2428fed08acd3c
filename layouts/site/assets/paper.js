// Remembers the visitor's paper, and shows only the downloads for it.
"use strict";

const paper = (() => {
  const KEY = "sheetgen-paper";
  const radios = [...document.querySelectorAll(".paper-choice input")];
  const offered = (name) => radios.some((radio) => radio.value === name);

  function remembered() {
    try {
      return localStorage.getItem(KEY);
    } catch {
      return null; // Storage may be turned off.
    }
  }

  function show(name) {
    for (const radio of radios) radio.checked = radio.value === name;
    for (const part of document.querySelectorAll("[data-paper]")) part.hidden = part.dataset.paper !== name;
  }

  function choose(name) {
    if (!offered(name)) return;
    show(name);
    try {
      localStorage.setItem(KEY, name);
    } catch {
      // The choice then lasts for this page only.
    }
  }

  if (radios.length) {
    const local = /-(US|CA|MX|PH)\b/.test(navigator.language) ? "letter" : "a4";
    show([remembered(), local, radios[0].value].find(offered));
    radios[0].closest("fieldset").hidden = false;
    for (const radio of radios) radio.addEventListener("change", () => choose(radio.value));
  }

  return { choose, current: () => radios.find((radio) => radio.checked)?.value };
})();
