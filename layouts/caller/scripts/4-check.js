// Checks a card against the calls so far. Each card comes with the squares that win each prize.

function openCheck() {
  const named = currentGame().cards.some((card) => card.name);
  byId("card-label").textContent = say(named ? "askNumberOrName" : "askNumber");
  Object.assign(byId("card-number"), { value: "", inputMode: named ? "text" : "numeric" });
  byId("verdict").replaceChildren();
  byId("card").replaceChildren();
  byId("check").showModal();
}

function findCards(cards, typed) {
  const plain = (name) => name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const tests = [
    (card) => card.number === Number(plain(typed)),
    (card) => plain(card.name) === plain(typed),
    (card) => plain(card.name).includes(plain(typed)),
  ];
  return tests.map((test) => cards.filter(test)).find((found) => found.length) ?? [];
}

function checkCard() {
  const game = currentGame();
  const typed = byId("card-number").value.trim();
  if (!typed) return;
  const found = findCards(game.cards, typed);
  byId("card-number").select();
  byId("card").replaceChildren();
  if (found.length === 1) return showCard(game, found[0]);
  const problem = found.length
    ? say("severalCards", { numbers: found.map((card) => card.number).join(", ") })
    : say("noCard", { typed, first: game.cards[0].number, last: game.cards.at(-1).number });
  byId("verdict").replaceChildren(element("p", "", problem));
}

// Return, for each prize, the call that won it and its squares, or else how many calls it lacks.
function judge(game, card, calledAt) {
  return game.prizes.map((prize, index) => {
    const ways = game.ways[card.ways][index].map((squares) => {
      const times = squares.map((square) => calledAt.get(card.squares[square]));
      return { squares, missing: times.filter((time) => !time).length, number: Math.max(...times) };
    });
    ways.sort((a, b) => a.missing - b.missing || a.number - b.number);
    return { prize, ...ways[0] };
  });
}

function showCard(game, card) {
  const calledAt = new Map(callsMade().map((call, index) => [call, index + 1]));
  const results = judge(game, card, calledAt);
  const wins = results.filter((result) => !result.missing);
  const lines = results.map((result) =>
    element("li", result.missing ? "" : "won", say(result.missing ? "notYet" : "won", result)),
  );
  const [plain, named] = game.isTicket ? ["ticket", "namedTicket"] : ["card", "namedCard"];
  const name = say(card.name ? named : plain, card);
  byId("verdict").replaceChildren(
    element("h3", "", name),
    element("p", wins.length ? "ruling won" : "ruling", say(wins.length ? "hasWon" : "hasNotWon")),
    element("ul", "", ...lines),
  );
  const winning = new Set(wins.flatMap((win) => win.squares));
  const table = element("table", game.isTicket ? "ticket" : "");
  table.setAttribute("aria-label", name);
  if (game.letters.length) {
    table.createTHead().insertRow().append(...game.letters.map((letter) => element("th", "", letter)));
  }
  table.style.setProperty("--rows", card.squares.length / game.cols);
  const body = table.createTBody();
  card.squares.forEach((call, square) => {
    if (square % game.cols === 0) body.insertRow();
    const state = winning.has(square) ? "winning" : calledAt.has(call) ? "called" : "";
    body.lastChild.append(cardSquare(game, game.calls[call], state));
  });
  byId("card").replaceChildren(table);
  fitCard();
}

function cardSquare(game, call, state) {
  if (!call) return game.free ? element("td", "free", text(game.free)) : element("td", "gap");
  const square = element("td", state, call.picture ? picture(call) : text(call.text));
  if (state) square.append(element("span", "unseen", `, ${say(state)}`));
  return square;
}

function fitCard() {
  const squares = [...byId("card").querySelectorAll("td")];
  const tooWide = (square) => square.scrollWidth > square.clientWidth + 1;
  const most = rem() * (currentGame().kind === "words" ? 1.4 : 2.2);
  fit(byId("card"), rem() * 0.6, most, () => squares.some(tooWide));
}
