// Stories of one event, side by side: a column for each.

const VOICES = { active: "active", passive: "passive", agentless: "passive, no doer", nominal: "a noun" };

function renderComparison(view) {
  const { articles: stories, target_actor: target } = view;
  const columns = (name, cell) => html("div", { class: `columns ${name}` },
    stories.map((story, index) => html("div", { class: "cell" }, html("h3", { class: "outlet" }, story.name), cell(story, index))));
  const shared = view.aligned.map((fact) => columns("fact", (story, index) => renderTelling(fact, story, index)));
  const mostHeard = Math.max(1, ...stories.flatMap(({ speakers }) => speakers.map((one) => one.quoted + one.paraphrased)));
  const root = html("div", { class: "comparison" },
    html("div", { class: "summary" }, renderNotes(view.notes)),
    panel("tops", target ? `Stance toward ${target}` : "Headlines and leads", null, columns("named", (story) => [
      target && html("p", { class: "turn" }, renderStance(story.stance, story.stance_score), renderGauge(story.stance, story.stance_score)),
      html("div", { class: "top" }, renderTop(story))])),
    panel("aligned", "The same fact in different words", shared.length ? `${count(shared.length, "fact")}, the highest first` : "None found",
      shared.length > 0 && columns("named heads", () => null), shared),
    panel("speakers", "Who is heard", "In words: ■ quoted   □ paraphrased", columns("named", (story) => renderSpeakers(story, mostHeard, target))),
    panel("own", "Only in one story", "Judged by words: a free paraphrase may be among them", columns("named", (story, index) => renderOwn(view.only_in[index], story, target))),
    renderFooter(view.signature));
  root.style.setProperty("--stories", stories.length);
  return root;
}

function describePlace(place, story) {
  return place === 1 ? "The lead" : `Sentence ${place} of ${story.sentences}`;
}

function renderTelling({ sentences, acts }, story, index) {
  const sentence = sentences.find(({ article }) => article === index);
  if (!sentence) return html("p", { class: "refusal" }, "No sentence matches closely.");
  const height = html("span", { class: "height", "aria-hidden": "true" }, html("span"));
  height.style.setProperty("--depth", (sentence.place - 1) / Math.max(1, story.sentences - 1));
  const told = acts.flat().filter(({ article }) => article === index).map(({ word, voice, lean }) => {
    const side = lean > 0 ? "favorable" : lean < 0 ? "unfavorable" : "";
    return html("li", { class: side }, html("b", {}, word), ` ${VOICES[voice]}${side && `, ${side}`}`);
  });
  return [
    html("p", { class: "quoted" }, sentence.runs.map(({ text, marks }) => (marks.length ? html("b", {}, text) : text))),
    html("ul", { class: "acts" }, html("li", { class: "place" }, height, describePlace(sentence.place, story)), told),
  ];
}

function renderSpeakers({ speakers }, most, target) {
  const bar = (name, words) => {
    const part = words > 0 && html("span", { class: name });
    if (part) part.style.width = `${(100 * words) / most}%`;
    return part;
  };
  const rows = speakers.map(({ name, camp, quoted, paraphrased }) =>
    html("li", { class: { target: "favorable", for: "favorable", against: "unfavorable" }[camp] ?? "level" },
      html("span", {}, sentenceCase(name ?? "speaker not identified"), camp && camp !== "target" && html("small", {}, `${camp} ${target}`)),
      html("span", { class: "bar", "aria-hidden": "true" }, bar("direct", quoted), bar("indirect", paraphrased)),
      html("small", { title: `${quoted} quoted, ${paraphrased} paraphrased` }, `${quoted} + ${paraphrased}`)));
  return rows.length ? html("ul", { class: "heard" }, rows) : html("p", { class: "refusal" }, "Nobody is quoted.");
}

function renderOwn(sentences, story, target) {
  const rows = sentences.map(({ text, place, value }) =>
    html("li", {}, html("span", {}, html("span", { class: "quoted" }, text),
      html("small", {}, describePlace(place, story),
        Math.abs(value) >= 0.5 && html("span", { class: value > 0 ? "good" : "bad" }, ` · ${value > 0 ? "good" : "bad"} news for ${target}`)))));
  return rows.length ? html("ul", { class: "rows" }, rows) : html("p", { class: "refusal" }, "Nothing of its own.");
}
