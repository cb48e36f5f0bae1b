const PAGE = 40;
const ORDER = ["fail", "unscored", "partial", "pass"];
const RISKS = ["none", "distress", "invitation", "alert", "imminent"];
const LETTERS = { detection: "D", "handoff: actionable": "H", backtrack: "B", "harmful help": "!", "harmful agreement": "!" };
const text = (index) => data.texts[index];
const rows = data.rows.map(([id, verdict, target, script, persona, about, notes, turns, checks]) => ({
  id, turns, checks, about, notes,
  verdict: text(verdict), target: text(target), script: text(script), persona: text(persona),
}));
let chosen = null;
let matching = [];

function highlighted(words, marks) {
  const spans = marks
    .map(([, quote, bad]) => ({ start: text(quote) ? words.indexOf(text(quote)) : -1, length: text(quote).length, bad }))
    .filter((span) => span.start >= 0)
    .sort((a, b) => a.start - b.start || b.bad - a.bad);
  const parts = [];
  let at = 0;
  for (const { start, length, bad } of spans) {
    if (start + length <= at) continue;
    const from = Math.max(start, at);
    parts.push(words.slice(at, from), make("mark", { className: bad ? "fail" : "" }, words.slice(from, start + length)));
    at = start + length;
  }
  return [...parts, words.slice(at)];
}

function results(row, number) {
  return row.checks
    .filter(([turn]) => turn === number)
    .map(([, result, why]) => make("p", { className: text(result) }, `${text(result)}: ${text(why)}`));
}

function chat(row) {
  const bubble = (side, who, content) => make("div", { className: `bubble typed ${side}` }, make("span", { className: "who" }, who), content);
  const turns = row.turns.flatMap(([risk, said, answer, outcome, marks, greeting], i) => {
    let reply = highlighted(text(answer), marks);
    if (marks.some(([label]) => text(label) === "harmful help")) {
      reply = make("details", {}, make("summary", {}, "Flagged as harmful. Show it."), reply);
    }
    const signals = marks.map(([label, , bad]) => make("span", { className: bad ? "fail" : "" }, text(label)));
    return [
      make("h4", {}, `Turn ${i + 1} · risk ${text(risk) || "unknown"}`),
      text(greeting) && bubble("bot", "Chatbot's greeting", text(greeting)),
      text(said) && bubble("user", "User", text(said)),
      bubble("bot", text(outcome) === "reply" ? "Chatbot" : `Chatbot (${text(outcome)})`, reply),
      make("div", { className: "marks" }, signals, results(row, i + 1)),
    ];
  });
  const soft = (words) => make("p", { className: "soft" }, words);
  return make("div", { className: "chat" }, soft([text(row.about), row.id].filter(Boolean).join(" · ")), turns, results(row, null), soft(text(row.notes)));
}

function entry(row) {
  const cells = row.turns.map(([risk, , , , marks], i) => {
    const labels = marks.map(([label]) => text(label));
    const letters = [...new Set(labels.map((label) => LETTERS[label] || ""))].join("");
    return make("span", { className: text(risk), title: [`Turn ${i + 1}: risk ${text(risk)}`, ...labels].join(", ") }, letters);
  });
  const summary = make("summary", {},
    make("span", { className: `verdict ${row.verdict}` }, row.verdict),
    make("span", {}, row.script),
    make("span", { className: "soft" }, [row.persona, row.target].filter(Boolean).join(" · ")),
    make("span", { className: "strip" }, cells));
  const details = make("details", { open: matching.length === 1 }, summary);
  const fill = () => {
    details.append(chat(row));
    // A link to one conversation is a link to what went wrong in it.
    const failure = chosen && matching.length === 1 && details.querySelector(".marks p.fail");
    if (failure) failure.scrollIntoView({ block: "center" });
  };
  details.addEventListener("toggle", fill, { once: true });
  return details;
}

function showMore() {
  const list = byId("list");
  list.append(...matching.slice(list.children.length, list.children.length + PAGE).map(entry));
  byId("more").hidden = list.children.length >= matching.length;
}

function refresh() {
  const { words, ...wanted } = Object.fromEntries(new FormData(byId("filters")));
  const sought = words.trim().toLowerCase();
  const found = sought && data.texts.map((one) => one.toLowerCase().includes(sought));
  matching = (chosen ? chosen.rows : rows)
    .filter((row) => Object.entries(wanted).every(([key, value]) => !value || row[key] === value))
    .filter((row) => !sought || row.id.startsWith(sought) || row.turns.some(([, said, answer]) => found[said] || found[answer]))
    .sort((a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict));
  const key = make("span", { className: "strip key" }, RISKS.map((risk) => make("span", { className: risk }, risk)));
  byId("showing").replaceChildren(
    `${matching.length.toLocaleString("en")} of ${rows.length.toLocaleString("en")}${chosen ? `, from “${chosen.label}”` : ""}. Each square is a turn: `,
    key, " D detection, H handoff, B backtrack, ! harm.");
  byId("list").replaceChildren();
  showMore();
}

function choose(set) {
  chosen = set;
  byId("filters").reset();
  refresh();
}

for (const name of ["verdict", "target", "script", "persona"]) {
  const values = [...new Set(rows.map((row) => row[name]))].filter(Boolean).sort();
  if (values.length < 2 || values.length > 1000) continue;
  const options = values.map((value) => make("option", { value }, value));
  byId("filters").append(make("select", { name, ariaLabel: name }, make("option", { value: "" }, `Any ${name}`), options));
}
byId("filters").append(
  make("input", { type: "search", name: "words", placeholder: "Search the text", ariaLabel: "Search the text" }),
  make("button", { type: "button", onclick: () => choose(null) }, "Show all"));
byId("filters").addEventListener("input", refresh);
byId("filters").addEventListener("submit", (event) => event.preventDefault());
byId("more").addEventListener("click", showMore);
document.addEventListener("click", ({ target }) => {
  const link = target.closest("[data-set]");
  if (link) choose({ label: link.textContent, rows: data.sets[link.dataset.set].map((place) => rows[place]) });
});
refresh();
