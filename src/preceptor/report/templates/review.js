"use strict";
const byId = (id) => document.getElementById(id);
const forms = [...document.querySelectorAll(".item")];
const { sample, format } = byId("review").dataset;
const STORED = `preceptor-review-${sample}`;
let place = 0;

function labelOf(form) {
  const { comment, ...chosen } = Object.fromEntries(new FormData(form));
  const answers = Object.entries(chosen).map(([name, value]) => [name.slice(2), value === "" ? null : Number(value)]);
  return { item: form.dataset.id, answers: Object.fromEntries(answers), comment };
}

const isDone = (form) => Object.keys(labelOf(form).answers).length === form.querySelectorAll("fieldset").length;

function file() {
  const labels = forms.map(labelOf).filter((label) => Object.keys(label.answers).length || label.comment);
  return { format: Number(format), rater: byId("rater").value.trim(), saved_at: new Date().toISOString(), labels };
}

function restore({ rater, labels }) {
  byId("rater").value = rater;
  for (const { item, answers, comment } of labels) {
    const { elements } = forms.find((form) => form.dataset.id === item);
    elements.comment.value = comment;
    for (const [id, value] of Object.entries(answers)) elements[`q:${id}`].value = String(value ?? "");
  }
}

function go(to) {
  place = Math.min(Math.max(to, 0), forms.length - 1);
  forms.forEach((form, index) => (form.hidden = index !== place));
  byId("progress").textContent = `${forms.filter(isDone).length} of ${forms.length} done`;
}

function save() {
  const labels = file();
  byId("problem").textContent = labels.rater ? "" : "Type your name first.";
  if (!labels.rater) return byId("rater").focus();
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(labels, null, 1)], { type: "application/json" }));
  link.download = `labels-${labels.rater.replace(/[^\p{L}\p{N}]+/gu, "-")}.json`;
  link.click();
}

function turn(step) {
  go(place + step);
  scrollTo(0, 0);
}

for (const [id, step] of [["previous", -1], ["next", 1]]) {
  byId(id).addEventListener("click", (event) => {
    event.preventDefault();
    turn(step);
  });
}
byId("save").addEventListener("click", save);
addEventListener("submit", (event) => event.preventDefault());
addEventListener("keydown", (event) => {
  const step = { j: 1, k: -1 }[event.key];
  if (step && !event.ctrlKey && !event.metaKey && !event.target.matches("textarea, #rater")) turn(step);
});
addEventListener("input", () => {
  go(place);
  try {
    localStorage.setItem(STORED, JSON.stringify(file()));
  } catch {
    byId("problem").textContent = "This browser keeps nothing for this page. Save your labels before you close it.";
  }
});
try {
  restore(JSON.parse(localStorage.getItem(STORED)) || { rater: "", labels: [] });
} finally {
  go(Math.max(forms.findIndex((form) => !isDone(form)), 0));
}
