// What the other scripts share. All are joined into one, in the order of their names.
"use strict";

const byId = (id) => document.getElementById(id);
const night = JSON.parse(byId("night").textContent);
const words = JSON.parse(byId("words").textContent);
const rounds = night.games.flatMap((game) => game.rounds.map((round) => ({ ...round, game })));

function say(key, values = {}) {
  return words[key].replace(/\{(\w+)\}/g, (gap, name) => values[name]);
}

// Strings are appended as text, so a user's word can never become markup.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function text(content, className = "") {
  return element("bdi", className, content);
}

function picture(call, label = call.text) {
  return Object.assign(new Image(), { src: call.picture, alt: label, draggable: false });
}

// Return what the caller reads out.
function spoken(call) {
  return call.hint || [call.letter, call.text].filter(Boolean).join(" ");
}

// Set the box's `--fit` to the largest size, in pixels, at which nothing overflows.
function fit(box, least, most, overflows = () => spills(box)) {
  const tryOut = (size) => box.style.setProperty("--fit", `${size}px`);
  let [low, high] = [Math.floor(least), Math.floor(most)];
  box.classList.remove("crowded");
  while (low < high) {
    const size = Math.ceil((low + high) / 2);
    tryOut(size);
    if (overflows()) high = size - 1;
    else low = size;
  }
  tryOut(low);
  box.classList.toggle("crowded", overflows());
}

function spills(box) {
  return box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
}

function rem() {
  return parseFloat(getComputedStyle(document.documentElement).fontSize);
}
