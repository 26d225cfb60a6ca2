"use strict";
const byId = (id) => document.getElementById(id);
const articles = [...document.querySelectorAll(".trial")];
const form = byId("filters");
const STEP = 50;

// What the reader chose travels in the query, so that it survives a link to another file, and can be shared.
const state = new URLSearchParams(location.search);
function remember(name, value) {
  value ? state.set(name, value) : state.delete(name);
  history.replaceState(null, "", `${location.pathname}${query()}${location.hash}`);
}
function query() {
  return String(state) ? `?${state}` : "";
}

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function setUpList() {
  const { pages, trials } = JSON.parse(byId("index").textContent);
  const options = (name) => [...form.elements[name].options].filter((option) => option.value);
  const rows = new Map(options("row").map((option) => [option.value, option.dataset]));
  const causes = new Map(options("cause").map((option) => [`${option.dataset.suite}/${option.value}`, option.text]));
  for (const trial of trials) {
    const { suite, name } = rows.get(String(trial.row));
    Object.assign(trial, { agent: name, title: causes.get(`${suite}/${trial.cause}`) || "" });
    trial.words = [trial.task, suite, name, trial.title, trial.gist, ...trial.failed, ...trial.tags].join(" ").toLowerCase();
  }
  let shown = STEP;

  function link(trial) {
    const badges = [trial.outcome, ...(trial.critical ? ["critical"] : [])].map((kind) => element("span", `badge ${kind}`, kind));
    const title = trial.score === null ? trial.title : `Score ${trial.score.toFixed(3)}`;
    const made = element("a", "entry",
      element("span", "", ...badges),
      element("span", "", element("strong", "", trial.task), element("span", "quiet", trial.agent)),
      element("span", "", element("span", "", title), element("span", "quiet", trial.gist)));
    made.href = `${trial.page === 1 ? "" : encodeURIComponent(pages[trial.page - 1]) + query()}#${trial.anchor}`;
    return made;
  }

  function show() {
    const { q, row, outcome, cause } = Object.fromEntries(new FormData(form));
    const words = q.toLowerCase().split(/\s+/);
    const matching = trials.filter((trial) =>
      (!row || String(trial.row) === row) && (!cause || trial.cause === cause) &&
      (!outcome || trial.outcome === outcome || (outcome === "critical" && trial.critical)) &&
      words.every((word) => trial.words.includes(word)));
    for (const [name, value] of Object.entries({ q, row, outcome, cause })) remember(name, value);
    byId("list").replaceChildren(...matching.slice(0, shown).map(link));
    byId("more").hidden = matching.length <= shown;
    if (trials.length) byId("count").textContent = `${matching.length} of ${trials.length} trials`;
  }

  function choose(values) {
    for (const field of form.elements) field.value = values.get(field.name) || "";
    for (const field of form.querySelectorAll("select")) field.selectedIndex = Math.max(field.selectedIndex, 0);
    shown = STEP;
    show();
  }

  form.hidden = false;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    document.querySelector(".entry")?.focus();
  });
  form.addEventListener("input", () => choose(new FormData(form)));
  form.addEventListener("keydown", (event) => event.key === "Enter" && event.target.name === "q" && (event.preventDefault(), form.requestSubmit()));
  byId("more").addEventListener("click", () => {
    shown += 4 * STEP;
    show();
  });
  for (const cause of document.querySelectorAll("[data-cause]")) {
    cause.addEventListener("click", () => choose(new Map(Object.entries(cause.dataset))));
  }
  choose(state);
}

function route() {
  const end = { "#first": articles[0], "#last": articles.at(-1) }[location.hash];
  if (end) return location.replace(`#${end.id}`);
  const place = articles.findIndex((article) => `#${article.id}` === location.hash);
  if (place < 0) return;
  for (const [id, step, entry] of [["previous", -1, "#last"], ["next", 1, "#first"]]) {
    const link = byId(id), neighbour = articles[place + step], page = link.dataset.page;
    link.hidden = !neighbour && !page;
    link.href = neighbour ? `#${neighbour.id}` : `${page}${query()}${entry}`;
  }
  if (!form) byId("back").search = query();
  scrollTo(0, 0);
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  const step = { j: 1, k: -1 }[event.key];
  if (document.querySelector(".trial:target")) {
    const link = byId({ j: "next", k: "previous", Escape: "back" }[event.key]);
    if (link && !link.hidden) link.click();
  } else if (form && event.key === "/") {
    event.preventDefault();
    form.elements.q.focus();
  } else if (step) {
    const entries = [...document.querySelectorAll(".entry")];
    entries[Math.max(entries.indexOf(document.activeElement) + step, 0)]?.focus();
  }
}

function setUpTheme() {
  const apply = () => (document.documentElement.style.colorScheme = ["light", "dark"].includes(state.get("theme")) ? state.get("theme") : "");
  byId("theme").hidden = false;
  byId("theme").addEventListener("click", () => {
    const isDark = state.has("theme") ? state.get("theme") === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    remember("theme", isDark ? "light" : "dark");
    apply();
    form?.dispatchEvent(new Event("input"));
    route();
  });
  apply();
}

if (form) setUpList();
setUpTheme();
addEventListener("hashchange", route);
addEventListener("keydown", onKey);
route();
