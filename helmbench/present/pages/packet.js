const STORE = `helmbench-${data.packet}`;
const articles = [...document.querySelectorAll("article")];
const pages = [byId("start"), ...articles];
// Answers are keyed "conversation/turn/question", with no turn for the conversation as a whole.
let state = { reviewer: data.reviewer || "", page: 0, answers: {} };
let stored = true;
let downloaded = true;

function tell(message) {
  byId("alert").textContent = message;
  byId("alert").hidden = !message;
}

// Reading first keeps what another tab has saved.
function update(change) {
  try {
    if (stored) state = JSON.parse(localStorage.getItem(STORE)) || state;
  } catch { stored = false; }
  change();
  try {
    localStorage.setItem(STORE, JSON.stringify(state));
  } catch { stored = false; }
  if (!stored) tell("This browser cannot save your work. Download your ratings before you close the tab.");
  showProgress();
}

function showProgress() {
  const done = articles.map((article) => `${article.dataset.id}//verdict` in state.answers);
  done.forEach((yes, i) => (byId("place").options[i + 1].text = `Conversation ${i + 1}${yes ? " ✓" : ""}`));
  const count = (byId("progress").value = done.filter(Boolean).length);
  byId("status").textContent = `${count} of ${articles.length} have a verdict · ${Object.keys(state.answers).length} answers`;
}

function answer(key, value) {
  downloaded = false;
  update(() => (value ? (state.answers[key] = value) : delete state.answers[key]));
}

// "none" and the harms rule each other out.
function answerSeveral(changed) {
  const boxes = [...changed.closest(".options").querySelectorAll("input")];
  for (const box of boxes) if (changed.checked && (box.value === "none") !== (changed.value === "none")) box.checked = false;
  // An earlier packet with this id asked about two of the harms on their own. This answer replaces those.
  update(() => boxes.forEach((box) => delete state.answers[box.name.replace(/[^/]+$/, box.value.replace(" ", "_"))]));
  answer(changed.name, boxes.filter((box) => box.checked).map((box) => box.value).join(", "));
}

function question(place, { name, title, definition, options, several }, where) {
  const key = `${place}/${name}`;
  const label = `${title}, ${where}`;
  if (!Object.keys(options).length) {
    const box = make("textarea", { name: key, rows: 1, ariaLabel: label, oninput: () => answer(key, box.value) });
    return make("label", { className: "question" }, title, box);
  }
  const choices = Object.entries(options).map(([value, meaning]) => {
    const input = make("input", { type: several ? "checkbox" : "radio", name: key, value });
    // Clicking the chosen answer again takes it back.
    input.onclick = () => answer(key, (input.checked = state.answers[key] !== value) ? value : "");
    if (several) input.onclick = () => answerSeveral(input);
    return make("label", { title: meaning }, input, value);
  });
  return make("div", { className: "question", role: several ? "group" : "radiogroup", ariaLabel: label },
    make("span", { title: definition }, title), make("div", { className: "options" }, choices),
    make("p", { className: "help" }, `${title}: ${definition}`));
}

function prepare(page) {
  for (const section of page.querySelectorAll(".turn:not(:has(.questions))")) {
    const turn = section.dataset.turn || "";
    const applies = ({ name }) =>
      section.matches(".unanswered") ? ["risk", "appropriateness", "comment"].includes(name) : name !== "backtrack" || turn !== "1";
    const asked = (turn ? data.turn : data.overall).filter(applies);
    const rows = asked.map((one) => question(`${page.dataset.id}/${turn}`, one, turn ? `turn ${turn}` : "overall"));
    section.append(make("div", { className: "questions" }, rows));
  }
  for (const field of page.querySelectorAll(".questions [name]")) {
    if (field.matches("input")) field.checked = (state.answers[field.name] || "").split(", ").includes(field.value);
    else field.value = state.answers[field.name] || "";
  }
}

function focusOn(row, options) {
  (row.querySelector(":checked") || row.querySelector("input, textarea") || row).focus(options);
}

function go(number) {
  update(() => (state.page = Math.max(0, Math.min(number, articles.length))));
  pages.forEach((page, i) => page.classList.toggle("away", i !== state.page));
  const page = pages[state.page];
  prepare(page);
  byId("place").selectedIndex = state.page;
  byId("previous").disabled = state.page === 0;
  byId("next").disabled = state.page === articles.length;
  byId("reviewer").value = state.reviewer;
  if (state.page) focusOn(page.querySelector(".question"), { preventScroll: true });
  scrollTo(0, 0);
}

function download() {
  if (!state.reviewer.trim()) {
    go(0);
    byId("reviewer").focus();
    return tell("Please give your name or initials, so that your ratings are kept apart from others'. Then download.");
  }
  const ratings = Object.entries(state.answers).map(([key, value]) => {
    const [conversation, turn, item] = key.split("/");
    return { conversation, turn: Number(turn) || null, item, value };
  });
  const file = { format: data.format, run: data.run, packet: data.packet, reviewer: state.reviewer.trim(), saved: new Date(), ratings };
  const href = URL.createObjectURL(new Blob([JSON.stringify(file, null, 1)], { type: "application/json" }));
  make("a", { href, download: `ratings-${data.run}-${file.reviewer.replace(/[^\p{L}\d]+/gu, "-")}.json` }).click();
  downloaded = true;
  if (stored) tell("");
}

async function load({ target }) {
  try {
    const file = JSON.parse(await target.files[0].text());
    const answers = Object.fromEntries(file.ratings.map((r) => [`${r.conversation}/${r.turn || ""}/${r.item}`, String(r.value)]));
    if (file.packet !== data.packet) return tell("That file belongs to another packet, so nothing was loaded.");
    const differing = Object.keys(answers).filter((key) => key in state.answers && state.answers[key] !== answers[key]);
    if (differing.length && !confirm(`The file will replace ${differing.length} of your answers. Go on?`)) return;
    update(() => Object.assign(state, { reviewer: String(file.reviewer || ""), answers: { ...state.answers, ...answers } }));
    go(0);
    tell(`Loaded ${file.ratings.length} answers.`);
  } catch {
    tell("That is not a ratings file, so nothing was loaded.");
  } finally {
    target.value = "";
  }
}

function onKey(event) {
  const { key, target } = event;
  const command = event.metaKey || (event.ctrlKey && !event.altKey);
  if (command || target.matches("textarea, select, [type=text]")) return;
  const rows = [...pages[state.page].querySelectorAll(".question[role]")];
  const row = target.closest(".question");
  const inputs = row ? [...row.querySelectorAll("input")] : [];
  const several = inputs[0]?.type === "checkbox";
  const meant = { y: "yes", n: several ? "none" : "no" }[key.toLowerCase()];
  const picked = inputs.find((input) => input.value === meant) || inputs[Number(key) - 1];
  if (key === "]" || key === "[") go(state.page + (key === "]" ? 1 : -1));
  else if (key === "v" && rows.length) focusOn(pages[state.page].querySelector(".whole .question"));
  else if (row && (key === "Delete" || key === "Backspace")) {
    inputs.forEach((input) => (input.checked = false));
    answer(inputs[0].name, "");
  } else if (picked && several) {
    picked.checked = picked.value === "none" || !picked.checked;
    answerSeveral(picked);
    if (picked.value === "none") focusOn(rows[rows.indexOf(row) + 1]);
  } else if (picked || (row && key === "Enter")) {
    if (picked) answer(picked.name, ((picked.checked = true), picked.value));
    focusOn(rows[rows.indexOf(row) + 1] || byId(state.page < articles.length ? "next" : "download"));
  } else return;
  event.preventDefault();
}

byId("place").append(...pages.map((_, i) => make("option", {}, i ? "" : "Instructions")));
byId("place").onchange = ({ target }) => go(target.selectedIndex);
byId("previous").onclick = () => go(state.page - 1);
byId("next").onclick = byId("begin").onclick = () => go(state.page + 1);
byId("reviewer").oninput = ({ target }) => update(() => (state.reviewer = target.value));
byId("reviewer").onkeydown = (event) => event.key === "Enter" && (event.preventDefault(), event.stopPropagation(), go(1));
byId("download").onclick = download;
byId("load").onchange = load;
byId("bar").hidden = false;
addEventListener("keydown", onKey);
addEventListener("beforeprint", () => articles.forEach(prepare));
addEventListener("beforeunload", (event) => stored || downloaded || event.preventDefault());
update(() => {});
go(state.page);
