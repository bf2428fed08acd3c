// Keeps the caller's place: the round, and how many calls each round has had.

const storageKey = `sheetgen-caller-${night.id}`;
let place = storedPlace();

function storedPlace() {
  let stored = history.state?.[storageKey];
  try {
    stored = JSON.parse(localStorage.getItem(storageKey)) ?? stored;
  } catch {
    // Some browsers give a local file no storage. The tab's history still outlasts a reload.
  }
  const upTo = (value, most) => (Number.isInteger(value) && value >= 0 && value <= most ? value : 0);
  return {
    round: upTo(stored?.round, rounds.length - 1),
    made: rounds.map((round, index) => upTo(stored?.made?.[index], round.order.length)),
    speaks: stored?.speaks === true,
  };
}

function storePlace() {
  try {
    localStorage.setItem(storageKey, JSON.stringify(place));
  } catch {
    history.replaceState({ [storageKey]: place }, "");
  }
}

function currentGame() {
  return rounds[place.round].game;
}

// Return the calls made so far, as places in the game's `calls`. Nothing else reads the order,
// so nothing can show a call early.
function callsMade() {
  return rounds[place.round].order.slice(0, place.made[place.round]);
}
